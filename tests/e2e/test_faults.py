from benchmarks.faults import Plan, run


def test_a_short_fault_run_breaks_no_promise(tmp_path, forked_roles):
    plan = Plan(tables=4, points=1, last_round=2, slow_frames=10, patience=400)

    verdict = run(plan, tmp_path)

    assert not verdict.broken
    assert verdict.counts["seats to tell"] >= 15
    assert verdict.counts["records checked"] >= verdict.counts["seats to tell"]
    assert verdict.counts["of those from browsers"] >= plan.tables
    assert verdict.counts["cents texted for the neighbour's talk"]
    assert any(name.startswith("kills") for name in verdict.counts)
