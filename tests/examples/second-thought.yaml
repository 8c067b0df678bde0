format: 1
title: Second Thought, which does not take itself back
pack:
  format: 1
  id: example
  abilities:
    second-thought:
      when: turn
      do: {take: {from: discards, to: hand, top: true}}
  tiles:
    - {id: thought, type: instant, count: 2, action: second-thought}
    - {id: pawn, type: warrior}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, hand: [thought], discards: [thought, pawn], pile: []}
  - {id: blue, faction: moloch, pile: []}
actions:
  - play thought
expect:
  hand: {red: [pawn]}
  discards: {red: [thought, thought]}
