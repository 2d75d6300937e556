"""What may go wrong with a call. To add a fault, add a row."""

from tests.support.world import MINUTE

SHOWING = ("send", "edit", "deleteMessage")
ANY = (*SHOWING, "answer", "getUpdates", "getChatMember", "getWebhookInfo")

# A name, its chance on each call, how the methods that it strikes begin, and a Fault's fields.
FAULTS = (
    ("refused with a 500", 0.015, ANY, {}),
    ("made, then a 502", 0.01, SHOWING, {"status": 502, "apply": True}),
    ("dropped", 0.01, ANY, {"drop": True}),
    ("made, then dropped", 0.01, ANY, {"drop": True, "apply": True}),
    ("a short flood limit", 0.01, SHOWING, {"retry_after": 2}),
    ("a long flood limit", 0.002, SHOWING, {"retry_after": 35}),
    ("hung", 0.003, SHOWING, {"hold": MINUTE}),
    ("made, then hung", 0.003, SHOWING, {"hold": MINUTE, "apply": True}),
    ("made, with a slow answer", 0.01, SHOWING, {"status": 200, "hold": 4, "apply": True}),
)
