"""Bases that are told over a link whether they may drive."""
