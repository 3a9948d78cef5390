#!lua flags=no-writes
-- Reads are scripts too, so that each sees whole commits and the server's clock.
local read = {}

function read.get(scope, collection, name) return {packed(scope, collection, name)} end

read.get_many = packed_all

function read.scan(scope, collection, low, high, reverse, limit)
  local from, to = '[' .. low, '(' .. high
  if reverse == '1' then from, to = to, from end
  return collect(key('keys', scope, collection), reverse == '1', from, to, tonumber(limit) or math.huge,
    function(name) return packed(scope, collection, name) end)
end

function read.scan_all(collection, limit, before_key, before_scope)
  local from = before_key and '(' .. across(before_key, before_scope) or '+'
  return collect(key('across', collection), true, from, '-', tonumber(limit), function(member)
    local scope, name = from_across(member)
    return packed(scope, collection, name)
  end)
end

function read.changed(scope, collection, since)
  local found = {}
  for _, name in ipairs(call('ZRANGEBYSCORE', key('versions', scope, collection), '(' .. since, '+inf')) do
    found[#found + 1] = packed(scope, collection, name)
  end
  return found
end

function read.scopes()
  local found = {}
  for _, scope in ipairs(call('SMEMBERS', key('scopes'))) do
    if collections(scope, 1)[1] then found[#found + 1] = scope end
  end
  return found
end

function read.collections(scope) return collections(scope, math.huge) end

function read.revision(scope, collection)
  return call('HMGET', key('revisions', scope), 'c' .. collection, 'd' .. collection)
end

function read.parked()
  local found, parked = {}, call('ZRANGE', key('parked'), 0, -1, 'WITHSCORES')
  for i = 1, #parked, 2 do found[#found + 1] = join(parked[i + 1], described(parked[i])) end
  return found
end

function read.lane_depth(scope, lane)
  local depth = call('LLEN', key('lane', scope, lane))
  for _, id in ipairs(call('ZRANGEBYSCORE', key('timers'), '-inf', now)) do
    if lane_of(id) == key('lane', scope, lane) then depth = depth + 1 end
  end
  return depth
end

function read.events(scope, topic, after, keep)
  local found = {}
  for _, entry in ipairs(call('XRANGE', key('events', scope, topic), '(' .. after, '+')) do
    if string.match(entry[1], '%d+') / 1000 + keep > now then found[#found + 1] = join(entry[1], entry[2][2]) end
  end
  return found
end

function read.last_wake()
  local last = call('XREVRANGE', KEYS[2], '+', '-', 'COUNT', 1)[1]
  return last and last[1] or '0-0'
end

return read[ARGV[1]](unpack(ARGV, 2))
