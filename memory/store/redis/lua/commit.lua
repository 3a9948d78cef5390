#!lua
-- Redis does not roll a script back, so every check comes before the first write.
local id, scope, job, token, ending, reason, unique, keep_key, keep_events = take(9)

local steps = {}
while taken < #ARGV do steps[#steps + 1] = {take(tonumber(take(1), 10))} end

local apply, work = {}, {}  -- The kinds of the jobs that need a worker, by their ids.

function apply.expect() end

function apply.put(collection, name, ttl, value, blob)
  discard(scope, collection, name)
  call('HSET', key('record', scope, collection, name), 'value', value, 'blob', blob)
  stamp(scope, collection, name, ttl)
end

function apply.add(collection, name, ttl, ...)
  if not live_version(scope, collection, name) then discard(scope, collection, name) end
  local amounts = {...}
  for i = 1, #amounts, 2 do
    -- An overflow must not stop the commit halfway.
    redis.pcall('HINCRBY', key('record', scope, collection, name), '+' .. amounts[i], amounts[i + 1])
  end
  stamp(scope, collection, name, ttl)
end

function apply.delete(collection, name) delete(scope, collection, name) end

function apply.clear(collection, prefix)
  local names = call('ZRANGEBYLEX', key('keys', scope, collection), '[' .. prefix, '(' .. prefix .. SEP)
  for _, name in ipairs(names) do delete(scope, collection, name) end
end

function apply.wipe(...)
  local kept = {}
  for _, collection in ipairs({...}) do kept[collection] = true end
  for _, collection in ipairs(collections(scope, math.huge)) do
    if not kept[collection] then apply.clear(collection, '') end
  end
end

function apply.enqueue(new, kind, lane, channel, due, job_key, payload)
  call('HSET', key('job', new), 'scope', scope, 'kind', kind, 'lane', lane, 'channel', channel,
    'due', due == '' and now or due, 'key', job_key, 'payload', payload, 'attempt', 0, 'token', 0)
  call('SADD', key('jobs', scope), new)
  call('SADD', key('scopes'), scope)
  admit(new)
  work[new] = kind
end

function apply.take(new, lease)
  if call('EXISTS', key('job', new)) == 1 and call('ZSCORE', heads_of(new), new) then
    hold(new, lease)
    work[new] = nil
  end
end

function apply.emit(topic, data)
  local stream = key('events', scope, topic)
  call('XADD', stream, 'MINID', '~', string.format('%.0f', (now - keep_events) * 1000), '*', 'data', data)
  call('EXPIRE', stream, keep_events)
  wake(join(scope, topic))
end

local function keep_unique()
  local commits = key('commits', scope)
  call('ZREMRANGEBYSCORE', commits, '-inf', now)
  call('ZADD', commits, now + keep_key, unique)
  call('EXPIRE', commits, keep_key)
  call('SADD', key('scopes'), scope)
end

local function refusal()
  if job ~= '' and not holds(job, token) then return 'lost' end
  if unique ~= '' and tonumber(call('ZSCORE', key('commits', scope), unique) or 0) > now then return 'repeat' end
  for _, step in ipairs(steps) do
    if step[1] == 'expect' and (live_version(scope, step[2], step[3]) or '0') ~= step[4] then
      return join('conflict', step[2])
    end
  end
end

local outcome = once(id, function()
  local refused = refusal()
  if refused then return refused end
  if unique ~= '' then keep_unique() end
  -- The job ends first, so that its successor may take its key.
  local following = ending ~= '' and leave_lane(job)
  if following then work[following] = fields(following, 'kind') end
  if ending == 'finish' then drop(job) end
  if ending == 'park' then
    call('HSET', key('job', job), 'error', reason)
    call('HDEL', key('job', job), 'held')
    call('ZADD', key('parked'), now, job)
  end
  for _, step in ipairs(steps) do apply[step[1]](unpack(step, 2)) end
  local kinds = {}
  for _, kind in pairs(work) do kinds[#kinds + 1] = kind end
  if not kinds[1] then return 'done' end
  wake('work', table.concat(kinds, SEP))
  return join('work', table.concat(kinds, SEP))
end)

-- A job that was taken follows, with its records. They are read afresh, so that `once` keeps no user's data.
for _, step in ipairs(steps) do
  if step[1] == 'take' and holds(step[2], '1') then
    return {outcome, described(step[2]), unpack(packed_all(scope, unpack(step, 4)))}
  end
end
return {outcome}
