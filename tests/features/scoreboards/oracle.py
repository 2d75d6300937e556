"""Every figure, worked out from the public export. It shares no code with the bot."""

from collections import Counter, defaultdict

from openskill.models import BradleyTerryFull

MODEL = BradleyTerryFull()


class Oracle:
    def __init__(self, games):
        self.counts = defaultdict(Counter)
        self.times = defaultdict(list)
        self.meetings = defaultdict(Counter)
        self.boards = defaultdict(lambda: defaultdict(Counter))
        self.skills = defaultdict(MODEL.rating)
        self.histories = defaultdict(lambda: [1000])
        self.line_ups = Counter()
        self.earned = defaultdict(list)
        for game in games:
            self._add(game)

    def rating(self, mode, period, user_id):
        rated = self.boards[mode, period][user_id]["rated"]
        points = round(1000 + 20 * (self.skills[mode, period, user_id].mu - 25))
        return f"{points}{'?' * (rated < 5)}" if rated else "–"

    def points(self, mode, period, user_id):
        return str(sum(sorted(self.earned[mode, period, user_id])[-8:]))

    def board(self, mode, period):
        """The rating or month's points, wins and games of everyone who has not been erased."""
        figure = self.rating if period == "all" else self.points
        return {
            user_id: (figure(mode, period, user_id), str(tally["wins"]), str(tally["games"]))
            for user_id, tally in self.boards[mode, period].items()
            if user_id > 0 and tally["games"]
        }

    def record(self, user_id):
        count = self.counts[user_id]
        return {
            "Games": str(count["games"]),
            "Wins": str(count["wins"]),
            "Win streak": f"{count['streak']} (best {count['best']})",
            "Right tiles": f"{len(self.times[user_id]) / count['pointed']:.0%}",
            "Right votes": f"{count['right'] / count['halves']:.0%}",
            "Fastest find": f"{min(self.times[user_id]) / 1000:.2f} s",
        }

    def head_to_head(self, user_id):
        return {
            rival: f"{met[1]}–{met[0]}–{met[-1]}"
            for (one, rival), met in self.meetings.items()
            if one == user_id
        }

    def _add(self, game):
        scores, seen = self._score(game)
        assert scores == {p["user_id"]: p["score"] for p in game["players"]}
        stayed = {p["user_id"] for p in game["players"] if p["presence"] == "playing"}
        if not stayed:
            return
        best, winners = max(scores[user] for user in stayed), game["winners"]
        if game["termination"] == "stopped":
            # No leader ever asks to stop here.
            winners = {user for user in stayed if scores[user] == best}
            if len(game["rounds"]) < 2 or winners == seen:
                return
        people = [p["user_id"] for p in game["players"] if not p["computer"]]
        merit = {user: scores[user] if user in stayed else -1 for user in people if user in seen}
        for user in merit:
            beaten = sum(other < merit[user] for other in merit.values())
            bonus = min(2, len(merit)) * (merit[user] == best)
            self.earned[game["mode"], game["finished_at"][:7], user].append(beaten + bonus)
            count, won = self.counts[user], user in winners
            count.update(games=1, wins=int(won))
            unbeaten = won or (not winners and user in stayed)
            count["streak"] = count["streak"] + won if unbeaten else 0
            count["best"] = max(count["best"], count["streak"])
            for rival in merit.keys() - {user}:
                lead = merit[user] - merit[rival]
                self.meetings[user, rival][(lead > 0) - (lead < 0)] += 1

        line_up = game["finished_at"][:10], frozenset(merit)
        rated = len(people) == len(game["players"]) and len(merit) > 1
        rated = rated and self.line_ups[line_up] < 3
        self.line_ups[line_up] += rated
        for period in ("all", game["finished_at"][:7]):
            for user in merit:
                tally = self.boards[game["mode"], period][user]
                tally.update(games=1, wins=int(user in winners), rated=int(rated))
            if rated:
                self._rate(game["mode"], period, merit)

    def _score(self, game):
        scores, seen = {player["user_id"]: 2 for player in game["players"]}, set()
        for played in game["rounds"]:
            seen |= {played["flipper"], *(vote["user_id"] for vote in played["votes"])}
            for claim in played["pointed"]:
                user, right = claim["user_id"], claim["tile"] == played["tile"]
                scores[user] = max(0, scores[user] + (2 if right else -1))
                self.counts[user]["pointed"] += 1
                self.times[user] += [claim["ms"]] * right
            for vote in played["votes"]:
                right = sum(vote[half] == played["hidden"][half] for half in ("shape", "colour"))
                chosen = sum(vote[half] is not None for half in ("shape", "colour"))
                scores[vote["user_id"]] += right
                self.counts[vote["user_id"]].update(halves=chosen, right=right)
        return scores, seen

    def _rate(self, mode, period, merit):
        teams = [[self.skills[mode, period, user]] for user in merit]
        ranks = [sum(other > own for other in merit.values()) + 1 for own in merit.values()]
        for user, (skill,) in zip(merit, MODEL.rate(teams, ranks=ranks), strict=True):
            self.skills[mode, period, user] = skill
            self.histories[mode, period, user].append(round(1000 + 20 * (skill.mu - 25)))
