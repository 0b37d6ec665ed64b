"""The drawings of build/make_harbour.py."""
