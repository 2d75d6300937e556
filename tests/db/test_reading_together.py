"""A batch's people share one read, and none of them is ever read out of date."""

from unittest.mock import patch

from sqlalchemy import update

from db import direct, profiles
from db.tables import groups


async def test_people_share_one_read_until_a_profile_changes(world):
    async with world.engine.begin() as connection:
        await profiles.save_names(connection, {1: "Ania", 2: "Ola"})
        with (
            patch.object(direct, "run", wraps=direct.run) as reads,
            profiles.reading_together(connection, [1, 2, 3]),
        ):
            found = [await profiles.person(connection, user_id) for user_id in (1, 2, 3)]
            assert [row and row["name"] for row in found] == ["Ania", "Ola", None]
            assert [call.args[0] for call in reads.call_args_list].count(connection) == 1

            await profiles.save_names(connection, {3: "Basia"})
            assert (await profiles.person(connection, 3))["name"] == "Basia"
            await profiles.set_has_played(connection, [3])
            assert (await profiles.person(connection, 3))["has_played"]
            await profiles.delete_person(connection, 3)
            assert await profiles.person(connection, 3) is None

        await profiles.save_names(connection, {3: "Iwona"})
        assert (await profiles.person(connection, 3))["name"] == "Iwona"


async def test_a_change_of_their_groups_zone_is_seen(world):
    group = {"chat_id": -1, "title": "", "language": "en", "pace": 1, "target": 10, "seats": 4}
    async with world.engine.begin() as connection:
        await profiles.save_group(connection, group | {"equal_turns": False, "greeted": True})
        await profiles.save_names(connection, {1: "Ania", 2: "Ola"})
        await profiles.set_played_from(connection, -1, [2])
        with profiles.reading_together(connection, [1, 2]):
            await profiles.person(connection, 1)
            await connection.execute(update(groups).values(zone="Europe/Warsaw"))

            assert (await profiles.person(connection, 2))["group_zone"] == "Europe/Warsaw"
