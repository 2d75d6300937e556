"""Where a translation has fallen behind the English. The bot says those messages in English."""

import warnings

# A gap in one of these fails its test. A gap in any other language is listed as a warning.
WHOLE = ("en", "pl")


class TranslationGap(UserWarning):
    pass


def expect_none(language, what, keys):
    if keys:
        listed = f"{language} {what}: {', '.join(sorted(keys))}"
        assert language not in WHOLE, listed
        with warnings.catch_warnings():
            warnings.simplefilter("always", TranslationGap)
            warnings.warn(listed, TranslationGap, stacklevel=2)
