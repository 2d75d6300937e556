"""Erasure, time zones that come from a group, and groups that become supergroups."""
