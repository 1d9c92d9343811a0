"""About how many units of a currency buy what a dollar buys. Never for converting."""

_BY_SIZE = {
    0.3: "BHD KWD OMR",
    1: "AUD AZN BAM BGN BND BSD CAD CHF EUR GBP JOD NZD PAB SGD USD",
    3: "AED BBD BRL BYN BZD FJD GEL ILS MYR PEN PGK PLN QAR RON SAR TND XCD",
    8: "BOB CNY DKK GHS GTQ HKD MAD NOK SEK TJS TTD",
    18: "BWP CZK HNL MDL MVR MXN NAD SZL ZAR ZMW",
    40: "DOP EGP MUR PHP THB TRY TWD UAH UYU",
    100: "AFN ALL BDT DZD ETB INR ISK JMD JPY KES KGS NPR RSD RUB XPF",
    350: "AMD CRC GYD HUF KZT LKR PKR XAF XOF",
    1200: "ARS CLP IQD KRW MWK NGN RWF",
    3500: "COP KHR MMK MNT PYG TZS UGX",
    15000: "IDR LAK UZS VND",
}
UNITS_TO_A_DOLLAR = {code: size for size, codes in _BY_SIZE.items() for code in codes.split()}
