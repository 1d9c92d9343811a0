-- CLF and UYW have four decimals and UYI has none. All three were counted in hundredths.
UPDATE transactions SET amount = amount * 100 WHERE currency IN ('CLF', 'UYW');
UPDATE transactions SET value = value * 100 WHERE value_currency IN ('CLF', 'UYW');
UPDATE transactions SET stated = stated * 100 WHERE stated_currency IN ('CLF', 'UYW');
UPDATE schedules SET value = value * 100 WHERE value_currency IN ('CLF', 'UYW');
UPDATE transactions SET amount = max((amount + 50) / 100, 1) WHERE currency = 'UYI';
UPDATE transactions SET value = max((value + 50) / 100, 1) WHERE value_currency = 'UYI';
UPDATE transactions SET stated = max((stated + 50) / 100, 1) WHERE stated_currency = 'UYI';
UPDATE schedules SET value = max((value + 50) / 100, 1) WHERE value_currency = 'UYI';
