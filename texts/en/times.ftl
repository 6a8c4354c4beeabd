### Dates, time zones, and what is said of typed terms and times.

weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
months = January February March April May June July August September October November December
moment = { $weekday } { $day } { $month } at { $clock }
which-start = Which do you mean? The times are for { $zone }.
start-lapsed = That question has lapsed. Send /tournament again.
start-lacks-hour = At what time on “{ $word }”? Add it to the command, such as “at 21:00”.
policy-zone = Time zone: { $zone }
policy-zone-about = Typed times are read in this zone. For another, send /group with its city or its offset, such as /group Paris or /group UTC+3.
policy-zone-hint = For a time zone, give a large city or an offset by itself, such as /group London or /group UTC+3.
unclear-twice = “{ $word }” contradicts something else that you wrote. Please give only one of them.
unclear-not-here = “{ $word }” does not go with this command. Please leave it out.

zone-tehran = Tehran
zone-utc = UTC
zone-london = London
zone-berlin = Berlin
zone-istanbul = Istanbul
zone-dubai = Dubai
zone-kabul = Kabul
zone-toronto = Toronto
zone-los-angeles = Los Angeles
zone-sydney = Sydney
