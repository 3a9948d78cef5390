-- Jobs. A lane's head is in `heads`, scored by when it may be claimed: for a held job, its lease's end.

local function fields(id, ...) return unpack(call('HMGET', key('job', id), ...)) end
local function heads_of(id) return key('heads', fields(id, 'kind', 'channel')) end
local function lane_of(id) return key('lane', fields(id, 'scope', 'lane')) end

local function holds(id, token)
  local current, held = fields(id, 'token', 'held')
  return held and current == token
end

local function described(id)
  local job = call('HMGET', key('job', id),
    'scope', 'kind', 'lane', 'payload', 'channel', 'due', 'attempt', 'token', 'error')
  job[9] = job[9] and '!' .. job[9] or ''
  return join(id, unpack(job))
end

-- Gives the claim's token.
local function hold(id, lease)
  local job = key('job', id)
  call('HSET', job, 'held', 1)
  call('HINCRBY', job, 'attempt', 1)
  call('ZADD', heads_of(id), now + lease, id)
  return tostring(call('HINCRBY', job, 'token', 1))
end

local function drop(id)
  call('SREM', key('jobs', fields(id, 'scope')), id)
  call('DEL', key('job', id))
end

local function join_lane(id, since)
  if call('RPUSH', lane_of(id), id) == 1 then call('ZADD', heads_of(id), since, id) end
end

local function promote()
  local fallen = call('ZRANGEBYSCORE', key('timers'), '-inf', now, 'WITHSCORES')
  for i = 1, #fallen, 2 do
    call('ZREM', key('timers'), fallen[i])
    join_lane(fallen[i], fallen[i + 1])
  end
end

-- The job's hash is already written. It is dropped if another job has its key.
local function admit(id)
  local scope, unique, due = fields(id, 'scope', 'key', 'due')
  if unique ~= '' and call('HSETNX', key('job-keys'), join(scope, unique), id) == 0 then
    drop(id)
  elseif tonumber(due) > now then
    call('ZADD', key('timers'), due, id)
  else
    promote()
    join_lane(id, now)
  end
end

-- Gives the job that now heads the lane, if any. That one waits from now, so a long lane takes turns with others.
local function leave_lane(id)
  local lane = lane_of(id)
  call('HDEL', key('job-keys'), join(fields(id, 'scope', 'key')))
  call('ZREM', heads_of(id), id)
  call('LPOP', lane)
  local following = call('LINDEX', lane, 0)
  if following then call('ZADD', heads_of(following), now, following) end
  return following
end
