"""The achievements that belong to a person in every chat. A chat's own are in `careers`."""

from sqlalchemy import Column, Table, Text

from db.tables.columns import key, metadata

achievements = Table(
    "achievements", metadata, key("user_id"), Column("name", Text, primary_key=True)
)
