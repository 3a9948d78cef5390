#!lua
-- Writes back what a dump gave. An item that is there already changes nothing.
local restore = {}

local function raise(scope, field, revision)
  if tonumber(revision) > tonumber(call('HGET', key('revisions', scope), field) or 0) then
    call('HSET', key('revisions', scope), field, revision)
  end
end

function restore.revised(scope, collection, changed, deleted)
  raise(scope, 'latest', changed)
  raise(scope, 'c' .. collection, changed)
  raise(scope, 'd' .. collection, deleted)
end

function restore.record(scope, collection, name, version, expires, value, blob)
  discard(scope, collection, name)
  call('HSET', key('record', scope, collection, name), 'value', value, 'blob', blob)
  index(scope, collection, name, version, expires ~= '' and expires)
end

function restore.job(scope, id, kind, lane, channel, due, unique, payload, attempt, reason, in_lane, parked)
  if call('SADD', key('jobs', scope), id) == 0 then return end
  call('HSET', key('job', id), 'scope', scope, 'kind', kind, 'lane', lane, 'channel', channel,
    'due', due, 'key', unique, 'payload', payload, 'attempt', attempt, 'token', 0)
  if reason ~= '' then call('HSET', key('job', id), 'error', string.sub(reason, 2)) end
  if parked ~= '' then return call('ZADD', key('parked'), parked, id) end
  if unique ~= '' then call('HSET', key('job-keys'), join(scope, unique), id) end
  if in_lane == '1' then join_lane(id, now) else call('ZADD', key('timers'), due, id) end
  wake('work')
end

function restore.commit_key(scope, unique, expires, keep)
  call('ZADD', key('commits', scope), expires, unique)
  call('EXPIRE', key('commits', scope), keep)
end

while taken < #ARGV do
  local item = {take(tonumber(take(1), 10))}
  call('SADD', key('scopes'), item[2])
  restore[item[1]](unpack(item, 2))
end
