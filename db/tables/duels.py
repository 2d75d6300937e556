"""Duels. An `attempt` is JSON: a score, and how each round went."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Table, Text

from db.tables.columns import counts, key, metadata

# A row is written once its challenger has played.
duels = Table(
    "duels",
    metadata,
    Column("id", Text, primary_key=True),
    # Null once the challenger is erased.
    Column("user_id", BigInteger),
    # The only person who may accept it, if it is a rematch.
    Column("rival_id", BigInteger),
    Column("seed", Text, nullable=False),
    *counts("size"),
    Column("attempt", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Index("ix_duels_user", "user_id"),
    Index("ix_duels_rival", "rival_id"),
    Index("ix_duels_made", "made_at"),
)

entries = Table(
    "duel_entries",
    metadata,
    Column("duel_id", Text, ForeignKey("duels.id", ondelete="CASCADE"), primary_key=True),
    key("user_id"),
    # These two are null while they are playing.
    Column("attempt", Text),
    Column("finished_at", BigInteger),
    Index("ix_duel_entries_user", "user_id"),
)

# Each pair of people has two rows, one from either side.
tallies = Table(
    "duel_tallies",
    metadata,
    key("user_id"),
    key("rival_id"),
    *counts("wins", "losses", "draws"),
    # The person takes no rematches from this rival.
    Column("refuses", Boolean, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Index("ix_duel_tallies_rival", "rival_id"),
    Index("ix_duel_tallies_played", "played_at"),
)

cards = Table(
    "duel_cards",
    metadata,
    Column("id", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    # Null while a group's card waits for its challenger to play.
    Column("duel_id", Text),
    Column("thread_id", BigInteger),
    Column("message_id", BigInteger),
    # The achievements that it announces, separated by spaces.
    Column("earned", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Index("ix_duel_cards_chat", "chat_id"),
    Index("ix_duel_cards_user", "user_id"),
    Index("ix_duel_cards_duel", "duel_id"),
)
