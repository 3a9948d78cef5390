#!lua flags=allow-oom
-- Small writes. They go on when memory is full, since leases must hold and a sweep makes room.
local write = {}

function write.renew(id, token, lease)
  if not holds(id, token) then return 0 end
  call('ZADD', heads_of(id), now + lease, id)
  return 1
end

function write.release(id, token, delay, reason)
  if not holds(id, token) then return end
  local job = key('job', id)
  call('HDEL', job, 'held')
  if reason then call('HSET', job, 'error', reason) else call('HINCRBY', job, 'attempt', -1) end
  call('ZADD', heads_of(id), now + delay, id)
  wake('work', (fields(id, 'kind')))
end

function write.unpark(call_id, scope, id, retry)
  return once(call_id, function()
    if fields(id, 'scope') ~= scope or call('ZREM', key('parked'), id) == 0 then return 0 end
    if retry == '1' then
      call('HSET', key('job', id), 'attempt', 0, 'due', now)
      call('HDEL', key('job', id), 'error')
      admit(id)
      wake('work')
    else
      drop(id)
    end
    return 1
  end)
end

function write.count(call_id, name, milliseconds)
  return once(call_id, function()
    local uses = call('INCR', key('count', name))
    call('PEXPIRE', key('count', name), milliseconds, 'NX')
    return {uses, call('PTTL', key('count', name))}
  end)
end

function write.lead(name, owner, milliseconds)
  local role = key('role', name)
  if (call('GET', role) or owner) ~= owner then return 0 end
  if milliseconds == '0' then
    call('DEL', role)
    return 0
  end
  call('SET', role, owner, 'PX', milliseconds)
  return 1
end

-- True if there may be more.
function write.sweep()
  local batch = 200
  local expired = call('ZRANGEBYSCORE', key('expiry'), '-inf', now, 'LIMIT', 0, batch)
  for _, member in ipairs(expired) do
    local first = string.find(member, SEP, 1, true)
    local second = string.find(member, SEP, first + 1, true)
    delete(string.sub(member, 1, first - 1), string.sub(member, first + 1, second - 1), string.sub(member, second + 1))
  end
  return #expired == batch
end

return write[ARGV[1]](unpack(ARGV, 2))
