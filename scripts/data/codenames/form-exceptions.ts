// Model-labelled corrections to what forms.ts finds among the 10,000 commonest words.
import { Origin } from '../../../src/codenames/english/spelling.js';

/** Words that only look built from others. */
const CHANCE_SPELLINGS = `mandate cargo mentor mayhem threshold vigilante antelope rampage format thermostat innate humbug
  letter suit turkey coward liver entrance despite tender gutter sewer poker salvation tonic recover panting buffer banish
  livery tier impound porter flaky discard emergency secretary generation profession defend intact research basic specific
  temporal nominal stance sect insect invent invest intent intend inspire install inmate income inhale injunction inquest
  incense infer inborn instill warlock capsize hammock mushroom ideal organic terminal counter rubber dormant
  luggage cookie sweater number butter corner hammer mother flower tower shower summer winter pasta mustard
  evening herring pudding wicked seed shed weed heed feed need reed`;

/** Words whose origin the rules miss, because its sound, spelling or meaning has drifted. */
const HIDDEN_ORIGINS = `breakfast=break+fast cupboard=cup+board rainbow=rain+bow starboard=star+board upset=up+set
  update=up+date windshield=wind+shield uptight=up+tight uphold=up+hold granddad=grand+dad underage=under+age
  upgrade=up+grade outrun=out+run scarecrow=scare+crow topside=top+side chestnut=chest+nut stickup=stick+up
  bonehead=bone+head outlive=out+live crossbow=cross+bow shootout=shoot+out sunscreen=sun+screen windbag=wind+bag
  outnumber=out+number dimwit=dim+wit necklace=neck+lace vineyard=vine+yard shepherd=sheep+herd forehead=fore+head
  handkerchief=hand+kerchief warship=war+ship flagship=flag+ship starship=star+ship township=town roommate=room+mate
  earring=ear+ring strawberry=straw+berry pineapple=pine+apple cocktail=cock+tail peanut=pea+nut indoor=in+door
  death=dead health=heal original=origin guardian=guard lighten=light trooper=troop imaginary=imagine scenery=scene
  plantation=plant touchy=touch loner=lone beggar=beg pushy=push edgy=edge picky=pick pottery=pot electrician=electric
  socialist=social specialist=special activist=active seeker=seek widen=wide baggy=bag bandage=band shortage=short
  postage=post reactor=react occasional=occasion writer=write rider=ride passage=pass polar=pole dislike=like
  song=sing strength=strong length=long width=wide depth=deep height=high flight=fly sight=see
  kingdom=king piglet=pig duckling=duck greenland=green+land youtube=you+tube microsoft=micro+soft aussie=australia
  eggnog=egg+nog scapegoat=scape+goat pantyhose=panty+hose rattlesnake=rattle+snake sunup=sun+up taxicab=taxi+cab
  woodpecker=wood+peck racquetball=racquet+ball jukebox=juke+box hothead=hot+head pastime=pass+time handiwork=hand+work
  bookie=book kneel=knee treasurer=treasure detective=detect exam=examine regrettable=regret lightning=light`;

const wordsOf = (text: string): string[] => text.split(/\s+/);

export const CORRECTED_ORIGINS = new Map(
  [...wordsOf(CHANCE_SPELLINGS), ...wordsOf(HIDDEN_ORIGINS)].map((entry) => {
    const [word, ...parts] = entry.split(/[=+]/);
    const origin = parts.length > 1 ? Origin.compound : Origin.derivation;
    return [word, new Map(parts.map((part) => [part, origin]))];
  }),
);
