"""The outbox's Lua. Each script is run once for every recipient of a batch."""

from engine.store.transaction import RELEASE

MOST_UNREPORTED = 2

READ = """
local messages = redis.call('LRANGE', key.outbox, 0, args.last)
return {messages, redis.call('LLEN', key.outbox), redis.call('GET', key.state)}
"""

# The pace hash holds `free`, the time until which the channel's shared rate is taken. A prompt
# books the next slot however far off it is. Other messages take only a slot that is nearly free,
# and are otherwise told to come back, spread along `queue` so that they do not all wake at once.
# Those that can wait take only an idle line, and are spread along `idle_queue`.
#
# A table's text goes to a phone only if the budget also has room for that phone's last text. The
# `reserve` names those phones, and only their last texts may use what is kept for them.
BEGIN = """
local now, airtime, booked = tonumber(args.now), tonumber(args.airtime), tonumber(args.booked)
local cost = tonumber(args.cost)
local function seconds(value) return string.format('%.6f', value) end
local function once(status, value)
  redis.call('HSET', key.begun, 'token', args.token, 'status', status, 'value', value)
  redis.call('EXPIRE', key.begun, args.begun_life)
  return {status, value}
end

if redis.call('HGET', key.holds, args.address) ~= args.token then return {'lost', 0} end
local token, status, value = unpack(redis.call('HMGET', key.begun, 'token', 'status', 'value'))
if token == args.token then return {status, value} end
if not args.confirms_opt_out and redis.call('SISMEMBER', key.opt_outs, args.digest) == 1 then
  return {'opted_out', 0}
end
local queue_name = args.can_wait and 'idle_queue' or 'queue'
local down, backlog, free, queue =
  unpack(redis.call('HMGET', key.pace, 'down', 'backlog', 'free', queue_name))
if tonumber(down or 0) > now then return {'outage', 0} end
if args.chatter and tonumber(backlog or 0) > now then return {'shed', 0} end
if cost > 0 then
  local total, stopped, budget =
    unpack(redis.call('HMGET', key.spent, 'total', 'stopped', 'budget'))
  budget = budget or args.budget
  local each, limit = tonumber(args.kept_for_each), tonumber(budget)
  local left = limit - tonumber(total or 0) - cost
  local phones = redis.call('ZCOUNT', key.reserve, args.now, '+inf')
  local reserved = tonumber(redis.call('ZSCORE', key.reserve, args.digest) or 0) >= now
  if args.last_text then
    if left < (reserved and 0 or phones * each) then return {'budget', 0} end
  elseif tonumber(stopped or -1) >= limit then
    return {'budget', 0}
  else
    if args.at_table and not reserved then phones = phones + 1 end
    if left < phones * each + (each > 0 and math.floor(limit / args.spare_parts) or 0) then
      redis.call('HSET', key.spent, 'stopped', budget)
      redis.call('EXPIRE', key.spent, args.spent_life)
      return {'budget', 0}
    end
  end
end
local open, longest, most = 0, 0, 0
for _, limit in ipairs(args.limits) do
  local count, span = tonumber(limit[1]), tonumber(limit[2])
  local began = redis.call('LINDEX', key.window, count - 1)
  if began then open = math.max(open, tonumber(began) + span) end
  longest, most = math.max(longest, span), math.max(most, count)
end
if open > now + 0.00001 then return {'paced', seconds(open)} end
if airtime > 0 then
  free = math.max(tonumber(free or 0), now)
  local wait = free - tonumber(args.burst) - now
  local busy, soonest = wait > airtime, now + wait - airtime / 2
  if args.can_wait then busy, soonest = free > now + 0.001, free end
  if booked == 0 and not args.urgent and busy then
    local back = math.max(tonumber(queue or 0), soonest)
    redis.call('HSET', key.pace, queue_name, seconds(back + airtime))
    return {'later', seconds(back)}
  end
  redis.call('HSET', key.pace, 'free', seconds(free + math.max(0, airtime - booked)))
  redis.call('EXPIRE', key.pace, args.state_life)
  if booked == 0 and wait > 0.001 then return once('booked', seconds(now + wait)) end
end
redis.call('SET', key.state, args.state, 'EX', args.state_life)
for _, prompt in ipairs(args.prompts) do
  if redis.call('HGET', prompt.key, 'serial') == prompt.serial then
    redis.call('HSETNX', prompt.key, 'began:' .. prompt.audience, args.now)
  end
end
if most > 0 then
  redis.call('LPUSH', key.window, args.now)
  redis.call('LTRIM', key.window, 0, most - 1)
  redis.call('EXPIRE', key.window, math.ceil(longest) + args.begun_life)
end
if cost == 0 then return {'go', 0} end
if args.last_text then
  redis.call('ZREM', key.reserve, args.digest)
elseif args.at_table then
  redis.call('ZREMRANGEBYSCORE', key.reserve, '-inf', args.now)
  redis.call('ZADD', key.reserve, seconds(now + args.reserve_life), args.digest)
  redis.call('EXPIRE', key.reserve, args.reserve_life)
end
local total = redis.call('HINCRBY', key.spent, 'total', args.cost)
redis.call('EXPIRE', key.spent, args.spent_life)
return once('go', total)
"""

# A carrier may keep an accepted prompt for many seconds, so its report is what releases it. Some
# send none, or none for pictures, so `unreported` counts each kind since the phone's last report.
FINISH = f"""{RELEASE}
local address, now, due = args.address, args.now, args.due

if redis.call('HGET', key.holds, address) ~= args.token then return 0 end
if not args.hold and redis.call('LLEN', key.outbox) > tonumber(args.length) then due = now end
if args.taken ~= '0' then redis.call('LTRIM', key.outbox, args.taken, -1) end
for i = #args.returned, 1, -1 do redis.call('LPUSH', key.outbox, args.returned[i]) end
if args.state == '' then redis.call('DEL', key.state)
else redis.call('SET', key.state, args.state, 'EX', args.state_life) end
if args.counter ~= '' then redis.call('HINCRBY', key.counters, args.counter, 1) end
if args.erased then redis.call('HINCRBY', key.counters, args.erasures, 1) end
if args.refund ~= '0' and redis.call('EXISTS', key.spent) == 1 then
  redis.call('HINCRBY', key.spent, 'total', '-' .. args.refund)
end
redis.call('HDEL', key.holds, address)
if redis.call('EXPIRE', key.outbox, args.outbox_life) == 1 then
  if args.hold then redis.call('HSET', key.holds, address, 'held') end
  redis.call('ZADD', key.sends, due, address)
  redis.call('PUBLISH', key.wake_up, 'sends ' .. due)
else
  redis.call('ZREM', key.sends, address)
end
if args.awaits ~= '' and redis.call('EXISTS', key.unreported) == 1
    and redis.call('HINCRBY', key.unreported, args.awaits, 1) <= {MOST_UNREPORTED} then
  return 1
end
for _, prompt in ipairs(args.prompts) do
  release(prompt.key, prompt.serial, prompt.audience, prompt.item, args.failed, now)
end
return 1
"""
