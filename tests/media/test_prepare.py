import gzip
import re
import socket
import struct
import wave
import zlib
from functools import cache, partial
from io import BytesIO
from itertools import pairwise

import av
import numpy as np
import pytest
from PIL import ExifTags, Image

from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from bridge.media import refusals
from bridge.media.codecs import images, large_photos
from bridge.media.codecs.gif_frames import gif_blocks
from bridge.media.drawing.board import draw_board, draw_single
from bridge.media.formats import MAX_CLIP_BYTES, MAX_MEDIA_BYTES
from bridge.media.prepare import prepare
from tests.support.clips import animation, clip, footage, photo, pictures_in, still, video

FILM = footage(1)
HASTE = {"speed": 10, "enc_params": {"preset": "ultrafast"}}  # for AVIF and for HEIF
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def gif_without_control_blocks():
    """As the oldest GIFs are."""
    palette = FILM[0].quantize(255)
    data = animation([each.quantize(palette=palette) for each in FILM], optimize=False)
    ends = gif_blocks(data)
    frames = [data[start:end] for start, end in pairwise(ends) if data[start] == ord(",")]
    return data[: ends[0]] + b"".join(frames) + b";"


def heif_sequence():
    data = video(FILM, codec="libx265", **{"x265-params": "log-level=none"})
    return data[:8] + b"msf1" + data[12:]


def against_the_letter(avif):
    """With a field that should be zero set, for which libavif refuses a file."""
    at = avif.index(b"hdlr") + 8
    data = avif[:at] + b"\1" + avif[at + 1 :]
    with pytest.raises(OSError, match="cannot identify"):
        Image.open(BytesIO(data), formats=["AVIF"])
    return data


MOVING = {
    "gif without control blocks": gif_without_control_blocks,
    "heif sequence": heif_sequence,
    "avif": lambda: animation(FILM, "AVIF", speed=10),
    "avif that libavif refuses": lambda: against_the_letter(moving("avif")),
    "gif": lambda: clip(1),
    "gif without its trailer": lambda: clip(1)[:-1],
    "gif with bytes after it": lambda: clip(1) + b"\r\n",
    "mp4": lambda: clip(1, "mp4"),
    "mp4 with a phone's notes after it": lambda: clip(1, "mp4") + b"notes from the camera",
    "mov": lambda: video(FILM, "mov"),
    "hevc": lambda: video(FILM, codec="libx265", **{"x265-params": "log-level=none"}),
    "3gp": lambda: video([each.resize((176, 144)) for each in FILM], "3gp", "h263"),
    "webm": lambda: video(FILM, "webm", "libvpx-vp9", deadline="realtime"),
    "webp": lambda: animation(FILM, "WEBP"),
    "apng": lambda: animation(FILM, "PNG"),
}


@cache
def moving(kind):
    return MOVING[kind]()


def near(pixel, colour):
    return np.abs(np.subtract(pixel, colour)).max() < 30


def seconds(data):
    with av.open(BytesIO(data)) as container:
        return container.duration / av.time_base


def flag(size=(200, 100)):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    return picture


def refusal(data):
    with pytest.raises(refusals.UnusableMedia) as caught:
        prepare(data)
    sentence = Wording(english()).text(caught.value)
    assert sentence.isascii() and "send" in sentence.lower() and len(sentence) <= 160
    return type(caught.value)


@pytest.mark.parametrize("kind", MOVING)
def test_what_moves_becomes_an_mp4_of_the_same_footage(kind):
    prepared = prepare(moving(kind))
    assert prepared.moving and prepared.clip.mime == "video/mp4"
    assert seconds(prepared.clip.data) == pytest.approx(1.2, abs=0.06)
    shown = pictures_in(prepared.clip.data)
    for picture, original in ((shown[0], FILM[0]), (shown[-1], FILM[-1])):
        assert np.abs(np.asarray(picture.resize(original.size), int) - original).mean() < 8


def test_the_clip_is_silent_h264_that_plays_while_it_loads():
    data = prepare(clip(1)).clip.data
    with av.open(BytesIO(data)) as container:
        assert [(each.name, each.pix_fmt) for each in container.streams] == [("h264", "yuv420p")]
    assert data.index(b"moov") < data.index(b"mdat")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF"])
def test_a_still_becomes_a_jpeg(kind):
    prepared = prepare(still(flag(), kind))
    picture = Image.open(BytesIO(prepared.clip.data))
    assert (prepared.moving, prepared.clip.mime, picture.format) == (False, "image/jpeg", "JPEG")
    assert near(picture.getpixel((20, 50)), RED) and near(picture.getpixel((180, 50)), BLUE)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "CMYK", "I;16"])
def test_every_colour_mode_keeps_its_brightness(mode):
    grey = Image.new("L", (200, 200), 128)
    source = Image.new(mode, grey.size, 128 * 256) if mode == "I;16" else grey.convert(mode)
    (shown,) = pictures_in(prepare(still(source, "JPEG" if mode == "CMYK" else "PNG")).clip.data)
    assert np.mean(shown) == pytest.approx(128, abs=8)


def test_a_jpeg_with_a_depth_map_is_still_a_photo():
    assert not prepare(still(flag(), "MPO", save_all=True, append_images=FILM[:1])).moving


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_phone_photo_is_turned_upright_and_loses_its_notes(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Dana Doe"
    data = prepare(still(flag(), kind, exif=exif.tobytes(), comment=b"Dana Doe")).clip.data
    (shown,) = pictures_in(data)
    assert shown.size == (100, 200) and near(shown.getpixel((50, 20)), RED)
    assert b"Dana" not in data and b"Exif" not in data


@pytest.mark.parametrize(("degrees", "top"), [(-90, RED), (90, BLUE)])
def test_a_phone_video_is_turned_upright(degrees, top):
    shown = pictures_in(prepare(video([flag()] * 3, rotation=degrees)).clip.data)[0]
    assert shown.size == (100, 200) and near(shown.getpixel((50, 20)), top)


@pytest.mark.parametrize("kind", ["WEBP", "HEIF", "AVIF"])
@pytest.mark.parametrize("orientation", [1, 2, 6])
def test_a_large_photo_looks_as_it_would_if_it_were_small(kind, orientation, monkeypatch):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = still(footage(1, size=(1290, 130), frames=1)[0], kind, exif=exif.tobytes(), **HASTE)
    (usual,) = pictures_in(prepare(data).clip.data)
    monkeypatch.setattr(large_photos, "LEAST_PIXELS", 0)
    monkeypatch.setattr(images, "_reduced", None)
    (lean,) = pictures_in(prepare(data).clip.data)
    assert lean.size == usual.size and np.abs(np.asarray(lean, int) - usual).mean() < 3


def test_a_small_file_never_becomes_a_large_clip():
    noise = np.random.default_rng(1).integers(0, 2, (36, 480, 480), np.uint8) * 255
    data = animation([Image.fromarray(each).convert("1") for each in noise])
    assert max(len(data), len(prepare(data).clip.data)) <= MAX_CLIP_BYTES


def test_a_detailed_photo_stays_large_and_fits_an_mms():
    noise = np.random.default_rng(1).integers(0, 2, (1280, 1280, 3), np.uint8) * 255
    data = prepare(still(Image.fromarray(noise), "PNG", compress_level=1)).clip.data
    assert len(data) <= 600_000 and pictures_in(data)[0].width >= 800


def sticker(colour):
    pictures = [Image.new("RGBA", (200, 200)) for _ in range(2)]
    for step, picture in enumerate(pictures):
        picture.paste(colour, (100 * step, 50, 100 * step + 100, 150))
    return pictures


@pytest.mark.parametrize(
    "save",
    [
        lambda pictures: animation(pictures, disposal=2),
        lambda pictures: animation(pictures, "WEBP"),
        lambda pictures: animation(pictures, "PNG"),
        lambda pictures: video(pictures, "webm", "libvpx-vp9", pixels="yuva420p"),
        lambda pictures: still(pictures[1], "WEBP"),
        lambda pictures: animation(pictures, "AVIF", speed=10),
        lambda pictures: against_the_letter(animation(pictures, "AVIF", speed=10)),
        lambda pictures: against_the_letter(still(pictures[1], "AVIF", speed=10)),
    ],
    ids=["gif", "webp", "apng", "webm", "still webp", "avif", "odd avif", "odd still avif"],
)
def test_transparency_is_laid_on_white_and_leaves_no_trail(save):
    last = pictures_in(prepare(save(sticker("red"))).clip.data)[-1]
    assert near(last.getpixel((150, 100)), RED)
    assert near(last.getpixel((50, 100)), WHITE) and near(last.getpixel((5, 5)), WHITE)


def test_a_white_sticker_does_not_vanish():
    (shown,) = pictures_in(prepare(still(sticker("white")[0], "PNG")).clip.data)
    assert near(shown.getpixel((50, 100)), WHITE) and max(shown.getpixel((150, 100))) < 100


@pytest.mark.parametrize("size", [(1, 1), (201, 151), (3, 999), (4096, 2)])
@pytest.mark.parametrize("frames", [1, 2])
def test_odd_sizes_give_a_shape_that_telegram_takes(size, frames):
    pictures = [Image.new("RGB", size, colour) for colour in (RED, BLUE)][:frames]
    shown = pictures_in(prepare(animation(pictures)).clip.data)[0]
    assert max(shown.size) / min(shown.size) < 20
    red, _, blue = shown.getpixel((shown.width // 2, shown.height // 2))
    assert red > blue + 50


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
@pytest.mark.parametrize("delay", [0, 10])
def test_frames_without_a_delay_play_as_in_a_browser(kind, delay):
    assert seconds(prepare(animation(FILM, kind, delay)).clip.data) == pytest.approx(1.2, abs=0.06)


def test_a_gif_keeps_each_frames_delay_and_the_shape_of_its_pixels():
    data = bytearray(animation(FILM[:3], duration=[100, 700, 300]))
    data[12] = 113  # twice as wide as high
    with av.open(BytesIO(prepare(bytes(data)).clip.data)) as container:
        shown = [(frame.time, frame.width, frame.height) for frame in container.decode(video=0)]
    assert shown == [(start, 384, 144) for start in (0, 0.1, 0.8)]


def test_only_the_first_ten_seconds_are_used():
    data = prepare(animation(FILM, duration=2000)).clip.data
    changes = [np.abs(np.asarray(a, int) - b).mean() > 1 for a, b in pairwise(pictures_in(data))]
    assert seconds(data) == 10 and sum(changes) == 4


def sound():
    file = BytesIO()
    with wave.open(file, "w") as output:
        output.setparams((1, 2, 8000, 0, "NONE", ""))
        output.writeframes(bytes(1600))
    return file.getvalue()


def voice_memo():
    file = BytesIO()
    with av.open(BytesIO(sound())) as source, av.open(file, "w", format="mp4") as output:
        stream = output.add_stream("aac", rate=8000)
        for frame in [*source.decode(audio=0), None]:
            output.mux(stream.encode(frame))
    return file.getvalue()


def png_claiming(width, height):
    data = still(Image.new("1", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", refusals.EmptyFile),
        (lambda: clip(1) + bytes(MAX_MEDIA_BYTES), refusals.FileTooLarge),
        (lambda: b"<html>Not found</html>", refusals.UnknownFileType),
        (lambda: gzip.compress(b"an archive"), refusals.UnknownFileType),
        (lambda: b"BEGIN:VCARD\r\nFN:Dana\r\nEND:VCARD", refusals.ContactCard),
        (sound, refusals.SoundOnly),
        (voice_memo, refusals.SoundOnly),
        (lambda: b"GIF89a", refusals.DamagedFile),
        (
            lambda: animation([Image.new("1", (3000, 3000), n) for n in (0, 1)], "PNG"),
            refusals.TooManyPixels,
        ),
        (lambda: png_claiming(30_000, 30_000), refusals.TooManyPixels),
        (lambda: clip(1)[:6] + b"\xff" * 4 + clip(1)[10:], refusals.TooManyPixels),
        (lambda: video([Image.new("RGB", (4100, 16))] * 2), refusals.TooManyPixels),
        (
            lambda: animation([flag((4100, 2)), Image.new("RGB", (4100, 2))], "PNG"),
            refusals.TooManyPixels,
        ),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_reason(make, reason):
    assert refusal(make()) is reason


@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
@pytest.mark.parametrize(
    "kind", ["gif", "mp4", "streaming mp4", "webm", "webp", "apng", "jpeg", "avif", "heif sequence"]
)
def test_a_file_cut_short_is_refused(kind, share):
    others = {"jpeg": lambda: photo(1), "streaming mp4": lambda: prepare(clip(1)).clip.data}
    data = others[kind]() if kind in others else moving(kind)
    assert refusal(data[: int(len(data) * share)]) is refusals.DamagedFile


@pytest.mark.parametrize("kind", ["gif", "mp4", "3gp", "webm", "webp", "apng", "JPEG", "HEIF"])
def test_a_damaged_file_is_shown_or_refused_and_nothing_else(kind):
    whole = moving(kind) if kind in MOVING else still(FILM[0], kind)
    chance = np.random.default_rng(7)
    for _ in range(12):
        data = np.frombuffer(whole, np.uint8).copy()
        data[chance.integers(-min(len(data), 900), 400, 4)] = chance.integers(0, 256, 4)
        try:
            assert pictures_in(prepare(data.tobytes()).clip.data)
        except refusals.UnusableMedia as error:
            assert "send" in Wording(english()).text(error)


DISGUISES = [b"", b"GIF89a", b"\0\0\0\x10ftypisom\0\0\0\0", b"\x1a\x45\xdf\xa3"]


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_playlist_reaches_no_server(disguise):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/a.ts"
        playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}\n#EXT-X-ENDLIST\n"
        refusal(disguise + playlist.encode())
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

        # The listener would have noticed: FFmpeg, left to itself, does call.
        with pytest.raises(av.FFmpegError):
            options = {"protocol_whitelist": "http,tcp", "rw_timeout": "50000"}
            av.open(BytesIO(playlist.encode()), format="hls", options=options, timeout=0.2)
        listener.accept()[0].close()


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_concat_script_reads_no_file(disguise, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.mp4").write_bytes(clip(1, "mp4"))
    script = b"ffconcat version 1.0\nfile private.mp4\n"
    assert pictures_in(script), "FFmpeg, left to itself, does read the file"
    refusal(disguise + script)


@pytest.mark.parametrize(
    ("matrix", "levels", "tags"),
    [
        ("ITU601", "MPEG", {}),
        ("ITU601", "MPEG", {"colorspace": "smpte170m"}),
        ("ITU709", "MPEG", {"colorspace": "bt709"}),
        ("ITU601", "JPEG", {"colorspace": "smpte170m", "color_range": "pc"}),
    ],
)
def test_a_video_keeps_its_colours_however_it_stores_them(matrix, levels, tags):
    colour, file = (30, 200, 60), BytesIO()
    with av.open(file, "w", format="mp4") as output:
        stream = output.add_stream("libx264", rate=10, options=tags)
        stream.width, stream.height = 640, 360
        for _ in range(3):
            frame = av.VideoFrame.from_image(Image.new("RGB", (640, 360), colour))
            stored = frame.reformat(format="yuv420p", dst_colorspace=matrix, dst_color_range=levels)
            output.mux(stream.encode(stored))
        output.mux(stream.encode())

    shown = pictures_in(prepare(file.getvalue()).clip.data)[0]
    assert np.abs(np.asarray(shown, int) - colour).max() < 8


def test_small_h264_keeps_its_frames_and_none_of_its_notes():
    file = BytesIO()
    with av.open(BytesIO(clip(1, "mp4"))) as source, av.open(file, "w", format="mp4") as output:
        output.metadata.update(location="+48.8584+002.2945/", title="Dana Doe")
        stream = output.add_stream_from_template(source.streams.video[0])
        stream.metadata["handler_name"] = "Dana's phone"
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                output.mux(packet)
    sent = file.getvalue()
    kept = prepare(sent).clip.data
    assert [each.tobytes() for each in pictures_in(kept)] == [
        each.tobytes() for each in pictures_in(sent)
    ]
    for note in (b"loci", b"Dana", b"x264 - core"):  # the last is a note among the frames
        assert note in sent and note not in kept


def noted_video(container, codec, size):
    file = BytesIO()
    with av.open(file, "w", format=container) as output:
        output.metadata.update(location="+48.8584+002.2945/", title="Dana Doe")
        stream = output.add_stream(codec, rate=10)
        stream.width, stream.height = size
        for picture in FILM[:2]:
            output.mux(stream.encode(av.VideoFrame.from_image(picture.resize(size))))
        output.mux(stream.encode())
    return file.getvalue()


def noted_picture(save, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Dana Doe"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Dana's home"
    notes = {"exif": exif.tobytes(), "xmp": b"<x>Dana Doe</x>", "comment": b"Dana Doe"}
    return save(FILM[0] if save is still else FILM[:2], kind, **notes)


NOTED = {
    **{
        kind: partial(noted_picture, still, kind)
        for kind in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF")
    },
    **{
        f"moving {kind}": partial(noted_picture, animation, kind)
        for kind in ("GIF", "PNG", "WEBP", "AVIF")
    },
    "small mp4": partial(noted_video, "mp4", "libx264", (320, 180)),
    "large mov": partial(noted_video, "mov", "libx264", (1280, 720)),
    "webm": partial(noted_video, "webm", "libvpx", (320, 180)),
}


@pytest.mark.parametrize("kind", NOTED)
def test_no_name_or_location_is_in_anything_that_we_keep_or_send(kind):
    sent = NOTED[kind]()
    prepared = prepare(sent)
    ours = [prepared.clip.data, prepared.fingerprint]
    for form in ("mp4", "gif"):
        ours.append(draw_single(ours[:1], form, max_bytes=600_000).data)
        ours.append(draw_board(ours[:1], form, numbers=[1], max_bytes=600_000).data)
    assert b"Dana" in sent
    assert not re.search(rb"Dana|Exif|loci|\xa9xyz|48\.8584", b"".join(ours))


def test_a_fingerprint_is_taken_only_if_wanted():
    for data in (clip(1), clip(1, "mp4"), photo(1)):
        assert prepare(data).fingerprint and not prepare(data, fingerprint=False).fingerprint


@pytest.mark.parametrize("kind", ["WEBP", "PNG"])
def test_a_white_sticker_that_opens_empty_does_not_vanish(kind):
    pictures = [Image.new("RGBA", (200, 200)), *sticker("white")]
    last = pictures_in(prepare(animation(pictures, kind)).clip.data)[-1]
    assert near(last.getpixel((150, 100)), WHITE) and max(last.getpixel((50, 100))) < 100


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_less_its_end_marker_is_shown(progressive):
    whole = still(FILM[0], progressive=progressive)
    assert prepare(whole[:-2]).clip == prepare(whole).clip
    for tenths in range(1, 10):
        assert refusal(whole[: len(whole) * tenths // 10]) is refusals.DamagedFile


def test_what_would_take_too_long_is_refused_from_its_header():
    frame = b"!\xf9\x04\0\x02\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0"
    header = b"GIF89a" + struct.pack("<HH", 4096, 4096) + b"\x80\0\0" + bytes(6)
    assert refusal(header + frame * 500 + b";") is refusals.TooHeavy


def test_a_large_video_is_reduced_upright_and_keeps_its_length():
    data = prepare(
        video([flag((1600, 900))] * 15, fps=30, rotation=-90, preset="veryfast")
    ).clip.data
    shown = pictures_in(data)[-1]
    assert shown.size == (270, 480) and near(shown.getpixel((135, 50)), RED)
    assert seconds(data) == pytest.approx(0.5, abs=0.06)
