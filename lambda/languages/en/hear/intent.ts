import { anyWord, type Pattern } from '../../hearing/grammar';

/**
 * People announce a move in more ways than can be listed: "I'm increasing to", "gonna go with".
 * So any short run of these words will do, if one is a verb of moving. None of them negates,
 * supposes, looks back or speaks of anybody else.
 */
export const INTENT_LISTS: Readonly<Record<string, Pattern>> = {
  intent: `
    [(i|we|let) !like {declared} [<link>] [<link>] [<link>] [<link>]] <moving> [<onward>] [<onward>] [<onward>] [<onward>] [<onward>] [<onward>]
    (what|all|[the] best) i (will|can|am going to) (do|say|bid|go) is {declared}|(why do not|what say) we (say|go|bid) [with] {declared}
    (going|got|have|time|want|about time) to <moving> [<onward>] [<onward>] [<onward>] [<onward>]`,
  moving: `${anyWord(`
    bid bidding say bet betting guess guessing claim claiming declare declaring offer offering wager
    wagering venture venturing go going raise raising bump bumping push pushing increase increasing
    upping step stepping crank cranking nudge nudging stretch stretching climb climbing escalate
    escalating switch switching move moving jump jumping leap leaping dive diving wade wading charge
    charging open opening start starting begin beginning lead leading try trying risk risking chance
    chancing choose choosing countering respond responding reply replying answering stick sticking
    stay staying gamble gambling plump plumping opt opting settle settling proceed proceeding`)}
    (play|playing|keep|keeping|take|taking|make|making|kick|kicking|bring|bringing|turn|turning|put|putting) (it|things|me|us)
    (come|coming|weigh|weighing|chime|chiming|chip|chipping) (in|back with)|^ (straight|right) in|^ in with`,
  link: `${anyWord('will shall am are would want need going to us me ahead and better rather happy ready')}|(have|got) to|would (like|love)`,
  onward: `<moving>|by #step|#step (more|higher|better)|${anyWord(`
    it that this things us me you the a my our with to at on in into up out off for and ahead back
    down over along all way bit little notch straight right safe simple steady easy big bold high
    higher low small strong hard hot stakes ante bidding luck`)}`,
};
