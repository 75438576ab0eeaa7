## Files that cannot be used

EmptyFile = That file is empty, so send a GIF, a short video or a photo instead.
FileTooLarge = That is over { $megabytes } MB. Send a smaller one.
NoGifAtLink = I can't get a GIF from that link. Save the GIF and send it as a picture.
NoGifAtLinkInTalk = { NoGifAtLink }
UnknownFileType = I can't open that kind of file, so send a GIF, a short video or a photo instead.
VectorSticker = I can't show that kind of animated sticker, so send a GIF, a short video or a photo instead.
ContactCard = That is a contact card, so send a GIF, a short video or a photo instead.
SoundOnly = That is sound with no picture, so send a GIF, a short video or a photo instead.
DamagedFile = That file is damaged or cut short, so send it again or pick another.
TooManyPixels = That picture has too many pixels, so send a smaller one.
TooHeavy = That was too much for me to open, so send a smaller or shorter one.
MediaFailed = I couldn't make a picture of that, so send a different one.
Undrawable = I can't draw that, so it goes as text.

## On a board

board-card-tab = Card
