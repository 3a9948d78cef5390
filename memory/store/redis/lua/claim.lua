#!lua
-- Refused while memory is full: a job that cannot commit would send its reply or call the model again and again.
-- Claims up to `limit` jobs. Gives them, and the seconds until each of the next `look` could be claimed.
local id, limit, look, lease = take(4)
local wanted = {take(#ARGV - taken)}

local function earliest(count, latest)
  local found = {}
  for _, name in ipairs(wanted) do
    local heads = call('ZRANGEBYSCORE', key('heads', name), '-inf', latest, 'WITHSCORES', 'LIMIT', 0, count)
    for i = 1, #heads, 2 do found[#found + 1] = {id = heads[i], ready = tonumber(heads[i + 1])} end
  end
  table.sort(found, function(a, b) return a.ready < b.ready or (a.ready == b.ready and a.id < b.id) end)
  for i = #found, count + 1, -1 do found[i] = nil end
  return found
end

local function lease_jobs()
  local claims = {}
  for i, head in ipairs(earliest(tonumber(limit), now)) do
    claims[i] = {head.id, hold(head.id, lease), precise(head.ready)}
  end
  return claims
end

promote()
local jobs, waits = {}, {}
-- A look that finds nothing writes nothing, and so costs no sync.
if limit ~= '0' and (earliest(1, now)[1] or call('EXISTS', key('once', id)) == 1) then
  for _, claim in ipairs(once(id, lease_jobs)) do
    if holds(claim[1], claim[2]) then jobs[#jobs + 1] = join(claim[3], described(claim[1])) end
  end
end
for i, head in ipairs(earliest(tonumber(look), '+inf')) do waits[i] = precise(head.ready - now) end
local timer = call('ZRANGE', key('timers'), 0, 0, 'WITHSCORES')[2]
if timer then waits[#waits + 1] = precise(timer - now) end
return {table.concat(waits, ' '), unpack(jobs)}
