"""Profiles, erasure, and groups that become supergroups."""
