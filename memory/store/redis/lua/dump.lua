#!lua flags=no-writes
-- Reading out a scope. Its records are paged by `read.scan`, and `closing` then makes them one moment's.
local dump = {}

function dump.scopes(cursor) return call('SSCAN', key('scopes'), cursor, 'COUNT', 200) end

function dump.revisions(scope) return call('HGETALL', key('revisions', scope)) end

local function jobs_of(scope)
  local found, lanes = {}, {}
  local function add(id, in_lane)
    found[#found + 1] = join(in_lane, call('ZSCORE', key('parked'), id) or '', fields(id, 'key'), described(id))
  end
  for _, id in ipairs(call('SMEMBERS', key('jobs', scope))) do
    if call('ZSCORE', key('timers'), id) or call('ZSCORE', key('parked'), id) then
      add(id, '')
    elseif not lanes[lane_of(id)] then
      lanes[lane_of(id)] = true
      for _, queued in ipairs(call('LRANGE', lane_of(id), 0, -1)) do add(queued, '1') end
    end
  end
  return found
end

-- The time, the jobs, and for each collection its revision, what changed, and after a loss the keys left.
function dump.closing(scope, since)
  local changes = {}
  for _, field in ipairs(call('HKEYS', key('revisions', scope))) do
    if string.sub(field, 1, 1) == 'c' then
      local collection, records = string.sub(field, 2), {}
      local changed, deleted = unpack(call('HMGET', key('revisions', scope), field, 'd' .. collection))
      for _, name in ipairs(call('ZRANGEBYSCORE', key('versions', scope, collection), '(' .. since, '+inf')) do
        records[#records + 1] = {name, packed(scope, collection, name) or false}
      end
      local left = tonumber(deleted or 0) > tonumber(since) and call('ZRANGE', key('keys', scope, collection), 0, -1)
      changes[#changes + 1] = {collection, changed, deleted or '0', records, left}
    end
  end
  return {precise(now), jobs_of(scope), changes}
end

function dump.commit_keys(scope, cursor) return call('ZSCAN', key('commits', scope), cursor, 'COUNT', 500) end

return dump[ARGV[1]](unpack(ARGV, 2))
