"""Who may follow a link, what many results do, a group's card, erasure and pruning."""

import pytest

from bot.features.duel.rules import MOST_RIVALS
from bot.features.duel.usecases.cards import MOST_IN_GROUPS
from tests.features.duel.steps import Duellist, duellists, fill, id_in
from tests.support.table import Table
from tests.support.world import DAY

slow = pytest.mark.slow
TABLES = ("duels", "duel_entries", "duel_tallies", "duel_cards")


@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_link_that_cannot_be_played_says_why(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    link = await anna.link()
    other = "0" if link[-9] != "0" else "1"

    own = await anna.follow(link)
    assert "your own duel" in own.text and own.button("Share")
    for wrong in (link[:-1], link[:-9] + other + link[-8:], link + "_x", link[:-28]):
        assert "mistyped" in (await ben.follow(wrong)).text
    offer = await ben.follow(link)
    await world.restart(down_for=7 * DAY)
    assert "expired" in (await ben.follow(link)).text
    assert "expired" in (await world.tap(ben.user, offer, "Accept")).text
    await anna.erase()
    assert "erased" in (await ben.follow(link)).text


@slow
@pytest.mark.both_databases
async def test_fifty_results_gather_in_one_message_and_the_next_person_is_too_late(world):
    anna, ben, cleo, dan = await duellists(world, "Anna", "Ben", "Cleo", "Dan")
    link = await anna.link()
    before = len(world.posts(anna.chat))
    await ben.give_up(link)
    await fill(world, link, MOST_RIVALS - 2)

    assert "Your place on this link: 40 of 51." in (await cleo.give_up(link)).text

    assert "is full" in (await dan.follow(link)).text
    assert len(world.posts(anna.chat)) == before + 1
    assert "1 of 51" in anna.screen.text and "All comers" in anna.screen.text
    data = anna.screen.button("All scores").data
    assert "Anna" not in (await world.tap_data(dan.user, dan.screen, data)).text + dan.screen.text
    await anna.press("All scores")
    assert anna.screen.text.count(" s") == 51 and len(anna.screen.labels) == MOST_RIVALS
    await anna.press("Player 17")
    assert "up to Player 17" in (await anna.play_out()).text


@slow
async def test_results_come_again_if_their_message_was_deleted(world):
    anna, ben, cleo = await duellists(world, "Anna", "Ben", "Cleo")
    await ben.give_up(link := await anna.link())
    world.tg.delete_message(anna.screen)

    await cleo.give_up(link)

    assert "1 of 3" in anna.screen.text


@slow
async def test_a_link_does_not_pass_the_allow_list_but_a_listed_groups_members_may_play(world):
    table = await Table.gather(world, 2)
    anna = Duellist(world, table.players[0])
    await anna.link()
    link = (await table.say(anna.user, "/duel")).button("Accept").url
    await world.restart(allowed_chats=frozenset({table.group.id}))
    outsider, member = (Duellist(world, world.tg.add_user(name)) for name in ("Out", "In"))
    table.group.members[member.user.id] = member.user

    for it in (link, link.rpartition("_")[0]):
        assert (await outsider.follow(it)).labels == []
    await world.tap_data(outsider.user, outsider.screen, f"m:accept:{id_in(link)}")

    assert not outsider.faces and (await member.accept(link)).faces


@slow
@pytest.mark.both_databases
async def test_a_groups_card_waits_for_its_challenger_and_then_keeps_the_scores(world):
    table = await Table.gather(world, ["Anna", "Ben"])
    anna, ben = (Duellist(world, user) for user in table.players)
    card = await table.say(anna.user, "/duel")
    assert "Anna wants a duel!" in card.text

    await anna.follow(card.button("Start a duel").url)
    await anna.press("Small")
    await anna.play_out()
    assert "Who can beat 20 out of 20?" in card.text
    await ben.give_up(card.button("Accept").url)
    assert "🥈 Ben: 4" in card.text

    again = await table.say(anna.user, "/duel")
    assert card.deleted and "🥈 Ben: 4" in again.text
    await ben.erase()
    assert "Ben" not in again.text
    await anna.erase()
    assert again.deleted


@slow
async def test_whoever_is_struck_is_off_the_groups_card_until_they_are_put_back(world):
    table = await Table.gather(world, ["Anna", "Ben", "Cleo"])
    anna, ben, cleo = (Duellist(world, user) for user in table.players)
    link = await anna.link(size="Small")
    card = await table.say(anna.user, "/duel")
    await ben.give_up(link)
    await cleo.give_up(link)

    top = await table.say(anna.user, "/top")
    await world.tap_data(anna.user, top, f"m:struck:strike:{ben.user.id}")
    assert "Ben" not in card.text and "🥈 Cleo: 4" in card.text

    await world.tap_data(anna.user, top, f"m:struck:back:{ben.user.id}")
    assert "Ben: 4" in card.text


@slow
async def test_a_card_follows_its_group_into_a_supergroup(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    group = world.tg.add_group("Old", [anna.user, ben.user], supergroup=False)
    link = await anna.link()
    await world.say(anna.user, group, "/duel")
    group = world.tg.upgrade(group)
    await world.settle()

    await ben.give_up(link)

    assert "🥈 Ben: 4" in world.last(group).text


@slow
async def test_a_person_has_cards_in_only_so_many_groups(world):
    anna, cards = await world.person("Anna"), []
    for number in range(MOST_IN_GROUPS + 1):
        cards.append(await world.say(anna, world.tg.add_group(f"G{number}", [anna]), "/duel"))
        await world.jump(10)

    assert [card.deleted for card in cards] == [True] + [False] * MOST_IN_GROUPS


@slow
@pytest.mark.both_databases
async def test_an_erased_challenger_is_named_nowhere_and_a_game_against_them_plays_on(world):
    anna, ben, cleo = await duellists(world, "Annabelle", "Ben", "Cleo")
    await ben.give_up(link := await anna.link())
    await (await cleo.accept(link)).play_round()

    await anna.erase()

    for name in (*TABLES, "games", "seats", "outbox"):
        stored = str(await world.sql(f"SELECT * FROM {name}"))
        assert "Annabelle" not in stored and str(anna.user.id) not in stored, name
    result = await cleo.play_out({2: "pass"}, rounds=range(2, 6))
    assert "A former player wins" in result.text and "🔁 Rematch" not in result.labels
    assert "no record of a duel" in (await ben.press("Rematch")).text


@slow
@pytest.mark.both_databases
async def test_old_duels_are_pruned_and_their_tallies_a_year_later(world):
    async def rows():
        return [len(await world.sql(f"SELECT * FROM {name}")) for name in TABLES]

    anna, ben = await duellists(world, "Anna", "Ben")
    await ben.give_up(link := await anna.link())
    assert await rows() == [1, 1, 2, 1]

    await world.restart(down_for=31 * DAY)
    assert await rows() == [0, 0, 2, 0] and "expired" in (await ben.follow(link)).text
    await world.restart(down_for=335 * DAY)
    assert await rows() == [0, 0, 0, 0]
