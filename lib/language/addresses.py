"""The shape of a link or an email address, as a verbose regular expression."""

# Repeats are bounded where a failure would otherwise scan the same text from every token.
ADDRESS = r"""(?ai: (?<![\w@]) (?:
    (?: [a-z]{3,5}:// | www\. ) \S* [\w/]
  | [\w.+-]{1,64} @ (?:[\w-]{1,63}\.){1,4} [a-z]{2,6} \b
  | (?=[\d.-]{0,63}[a-z]{1,63}[\w-]{0,63}\.) (?:[\w-]{1,63}\.){1,4} [a-z]{2,4} / \S* [\w/]
  | [\w-]{0,63} \d \. (?:com|net|org) \b
) )"""
