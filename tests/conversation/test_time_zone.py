"""A channel's time zone."""


async def test_a_zone_is_kept_in_its_proper_spelling(room):
    talk, _ = await room.start()
    assert "those of America/Los_Angeles" in (await talk.say("channel timezone america/los angeles")).text
    assert "not a time zone" in (await talk.say("channel timezone Mars")).text
