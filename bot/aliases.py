"""The paths that modules had in a release. Importing one gives the module that took its place."""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED: dict[str, str] = {
    # "old path": "new path OldName=NewName ..."
    "bot.art.table": "bot.art.backdrop table=wood",
    "bot.chat.delivery.courier": "bot.chat.delivery.scheduler Courier=Scheduler",
    "bot.chat.delivery.errands": "bot.chat.delivery.jobs Errand=Job",
    "bot.chat.delivery.messenger": "bot.chat.delivery.sender Messenger=Sender",
    "bot.chat.delivery.verdicts": "bot.chat.telegram.errors Verdict=ErrorKind verdict_on=kind_of",
    "bot.chat.menus": "bot.chat.handlers.menus",
    "bot.chat.receiving.admins": "bot.chat.telegram.admins",
    "bot.chat.receiving.toasts": "bot.chat.receiving.answers",
    "bot.chat.receiving.updates": "bot.chat.telegram.updates Welcomed=BotAdded Banished=BotRemoved",
    "bot.chat.screens.private": "bot.chat.screens.modes.long",
    "bot.chat.screens.receipts": "bot.chat.screens.toasts",
    "bot.chat.screens.scenes": "bot.chat.screens.artwork",
    "bot.chat.screens.table": "bot.chat.screens.modes.live",
    "bot.chat.transport": "bot.chat.telegram.transport",
    "bot.game.live": "bot.game.modes.live.phases",
    "bot.game.long": "bot.game.modes.long.phases",
    "bot.game.visits": "bot.game.modes.long.visits",
    "bot.host.term": "bot.host.leader Term=Leader Parts=Resources",
    "bot.service.backlog": "bot.service.runtime.backlog",
    "bot.service.careers": "bot.service.scores.careers",
    "bot.service.clock": "bot.service.runtime.clock",
    "bot.service.displays": "bot.service.display.tracking",
    "bot.service.erasure": "bot.service.people.erasure",
    "bot.service.export": "bot.service.games.export",
    "bot.service.formats": "bot.service.games.formats",
    "bot.service.gaps": "bot.service.display.planner Gap=PendingCall Action=CallKind "
    "next_gap=next_call gaps_in=pending_calls",
    "bot.service.heartbeat": "bot.service.runtime.heartbeat",
    "bot.service.lanes": "bot.service.runtime.lanes",
    "bot.service.match": "bot.service.games.match TABLE=PUBLIC",
    "bot.service.playing": "bot.service.games.submit become=apply",
    "bot.service.profiles": "bot.service.people.profiles",
    "bot.service.pruning": "bot.service.runtime.pruning",
    "bot.service.ratings": "bot.service.scores.ratings",
    "bot.service.reminders": "bot.service.games.reminders",
    "bot.service.results": "bot.service.scores.results",
    "bot.service.salvage": "bot.service.games.finding",
    "bot.service.scoreboards": "bot.service.scores.scoreboards",
    "bot.service.sweeper": "bot.service.runtime.sweeper",
    "bot.service.upgrades": "bot.service.people.supergroups",
    "bot.service.work": "bot.service.runtime.unit_of_work Work=UnitOfWork News=Changes",
    "bot.service.writer": "bot.service.runtime.writer",
}


class AliasImporter(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        path, *renames = MOVED[module.__name__].split()
        # The very same module, so that patching it under either path has the same effect.
        successor = sys.modules[module.__name__] = importlib.import_module(path)
        for old, new in (rename.split("=") for rename in renames):
            setattr(successor, old, getattr(successor, new))
