"""Panels described as plain data, for app/views/panel/ to draw."""
