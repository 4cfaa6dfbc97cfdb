"""Queueing slow work for whatever runs it: processes on a server, or a Web Worker."""
