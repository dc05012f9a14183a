"""Compiling models for this computer, and racing them against the stock libraries."""
