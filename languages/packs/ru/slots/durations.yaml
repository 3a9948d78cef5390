# Model-written.
words:
  time_unit:
    second: [сек, секунда, секунду, секунды, секунд, секундочку, секундный, секундного, секундном, секундным]
    minute: [м, мин, минута, минуту, минуты, минут, минутку, минутки, минуток, минутный, минутного, минутном, минутным]
    hour: [ч, час, часа, часов, часик, часика, часиков, часок, часовой, часового, часовом, часовым]
    day: [дн, день, дня, дней, сутки, суток]
    week: [нед, неделя, неделю, недели, недель, недельку]
    month: [мес, месяц, месяца, месяцев]
    year: [год, года, лет]
  range_word: [или, до]
  for_word: [на, в течение]
phrases:
  lone_unit: >-
    секунду|минуту|минутку|(?:минутн|часов)(?:ый|ой|ого|ом|ым)(?= таймер)|час|часик|часок|день(?!
    рождения| недели)|сутки|неделю|недельку|месяц|год
  before_unit: '(?:(?<=\d)-?(?:ти|ми|х))?[ -]?'
  # With its unit first, a length is roughly meant: "минут на десять". It is read as exact.
  unit_first: '(?:секунд|минут|минуты|минуток|часов|часа|часика|дней|дня) (?:через |на )?'
  duration+: ['(?<!\d )<unit_first>(?!<vague>)<cardinal>(?![:.,]\d|[ -]?<unit_of_time>| <and_word> <part>)']
  # A group has one name, so `amount` is read by looking ahead, on whichever side of the unit it is.
  duration_part: >-
    (?P<turned>^(?=<unit_first><cardinal>$))?(?:(?=(?(turned)<unit_first>)(?P<amount><slash_fraction>|<unsigned>)(?(turned)$|<before_unit><unit_of_time>))(?(turned)|(?P=amount)<before_unit>)|(?<!<letter>))<unit=time_unit>(?!<letter>)(?(turned).*|(?:
    <and_word> <fraction=and_fraction>|(?: и | )?<rest=unitless>)?)
  # The 20 of "час 20" counts only where no noun can follow it.
  one_length: >-
    (?:(?:<slash_fraction>|<vague>|<unsigned>)<before_unit><unit_of_time>|<lone_unit>\b)(?: <and_word>
    <and_fraction>|(?:(?: и)? )?<unitless>(?=$|[,.!?]| (?:для|пожалуйста|(?:с|под) названием|\w{3,}ть(?:ся)?)\b))?
  # "В 9 часов" is a time of day.
  duration_in_text: '(?<!\d[.,:/])(?<!\bв )<duration>'
  whole_duration: '(?:на (?:еще )?|в течение )?(?:<duration>|\d\d?:\d\d(?::\d\d)?)'
