import type { Grammar } from '../../hearing/grammar';

export const kinds: Grammar['kinds'] = {
  game: `
    dice die bid bids bidding bidder bluff bluffs bluffing bluffer liar liars cups cup raise palifico dudo
    calza spot bots bot opponents opponent tour round rounds game games rules wild wilds club rating feats
    showdown hand odds hint tally players leaderboard`,
  kitchen: `
    oven hob stove grill kettle blender microwave toaster dishwasher sink fridge freezer pan pot lid
    bowl bowls plate plates fork forks spoon spoons knife tray drawer cupboard towel bin recipe dinner
    lunch supper breakfast tea coffee milk sugar salt pepper flour butter oil water eggs egg cheese
    bread toast rice pasta sauce soup onion onions garlic potatoes carrots tomatoes chicken sausages
    fish beans cake pizza curry lemon chips wine beer biscuits dough gravy salad meat grams degrees`,
  elsewhere: `
    dog cat baby school homework work office car bus train shop shops door doorbell phone telly tv
    bed bath sofa couch garden shoes coat money pounds dollars bucks quid notes wallet purse tenner fiver change coins cash
    cricket batsman bowler innings wicket yahtzee farkle ludo bingo judges exam exams grades size
    football tennis golf poker cards monopoly film movie book holiday doctor teacher neighbour bank
    monday tuesday wednesday thursday friday saturday sunday weekend upstairs outside rain`,
  telling: `
    said says shouted shouts yelled yells screamed screams whispered whispers whispering chanting
    shouting yelling saying reckons reckoned claimed claims announced texted
    goes went mentioned suggests suggested thinks`,
  third:
    'he she they him them someone somebody bloke guy fella man woman person lady uncle aunt nan',
  kin: 'mum mom dad mummy daddy grandma grandpa granny brother sister wife husband son daughter kids',
  taking: `
    get gets got getting need needs needed want wants wanted have has had having hold holds holding
    held hit hits score scored scores roll rolled throw threw made gave bring brought buy bought sell
    sold find found see saw seen draw drew write wrote read use used count counted keep kept leave
    left lose lost win won send spend cost grab fetch pack order cut serve wear wears eat ate pay
    paid lend borrow owe missing played opened called tried`,
  auxiliary:
    'is are am was were be been do does did will would shall should can could may might must',
  preposition:
    'of for to in into on onto at by with without from about than between under after before',
  determiner: 'the a an my your his her its our their these those some any another each every',
  joining: 'and because since before',
  asking: 'what which who whose where when why how',
};

export const synonyms = `
  odds chance chances probability likelihood percentage percentages probabilities
  likely probable plausible realistic believable
  lowest smallest minimum least fewest cheapest tiniest littlest min
  allowed legal valid permitted acceptable lawful legit permissible
  hint clue tip advice suggestion pointer nudge recommendation
  hints clues tips suggestions pointers
  suggest recommend advise
  mistake blunder error slip
  mistakes blunders errors
  worst dumbest stupidest silliest poorest weakest costliest
  everyone everybody
  anyone anybody
  someone somebody
  opponents bots rivals robots
  rating ranking rank elo
  feats achievements badges trophies
  feat achievement badge trophy
  stats statistics
  leading ahead
  left remaining remain
  last previous latest
  version variant variation
  wild wilds joker jokers
  explain define clarify
  improving progressing
  friend mate pal buddy colleague cousin
  friends mates pals buddies
  leaderboard scoreboard
  cheating peeking cheat peek rigged
  secret private hidden
  lying bluffing fibbing
  rolled threw thrown
  forgot forgotten
  tonight evening
  result outcome
  second sec moment tick jiffy mo
  can could may`;
