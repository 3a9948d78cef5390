words:
  time_unit:
    second: [秒, 秒钟, s, sec]
    minute: [分钟, 分, min, mins, m]
    quarter: [刻钟]
    hour: [小时, 钟头, 钟, h, hr]
    day: [天, 日]
    week: [周, 星期, 礼拜]
    month: [月]
    year: [年]
phrases:
  unclear_duration: '几|[十百0个](?:多|来)|(?<![个天])半天|\d+:\d+|(?:小时|钟头|分钟)多'
  range_before: '[\d一二两三四五六七八九十] ?[到至或~-] ?$'
  # Months and hours take 个; 三月 and 三日 are dates.
  unit_of_time: '(?:(?<=个)|(?<=半)|(?<=个多)|(?!月|日|钟(?!头)))(?!分之|分贝|周年)<time_unit>(?!(?<=[a-z])[a-z])'
  duration_part: >-
    (?P<amount><slash_fraction>|<unsigned>)? ?个?<unit=time_unit>(?:(?P<fraction>半)钟?(?!个?<time_unit>)|零?(?P<rest>(?><cardinal>))(?!
    ?个?半?<time_unit>|点))?
  one_length: >-
    (?:(?><slash_fraction>|<unsigned>)|几) ?(?:个多?)?<unit_of_time>(?:半钟?(?!个?<time_unit>)|多|(?<=[时分hm])零?(?><cardinal>)(?=$|[之以]?后|的))?
  duration: '<one_length>(?: ?[零又和]? ?<one_length>){0,4}'
  duration_in_text: '(?<![\d.:点周期拜第零一二两三四五六七八九十百千])(?!十分(?![钟之后\d一二三四五]|$))(?!\d{4}年)<duration>'
  whole_duration: '<duration>|\d\d?:\d\d(?::\d\d)?'
