"""Periods, the steps between them, calendars and TIMEX values. It knows no Chinese, and sees no text."""
