//! The words that change a message's meaning. Each list separates its phrases with `|`.

/// Deny what is in their clause. `t` is what is left of "n't".
pub(super) const DENIALS: &str = "no|not|t|never|nor|neither|none|nobody|noone|nothing|nowhere|nope|nah|\
    nay|naw|negative|nvr|nevr|nto|cannot|cant|wont|dont|didnt|doesnt|isnt|arent|aint|wasnt|werent|\
    shant|shouldnt|wouldnt|couldnt|mustnt|havent|hasnt|hadnt|neednt|without|hardly|scarcely|barely|\
    refuse|refuses|refused|refusing|decline|declines|declined|deny|denies|denied|reject|rejects|\
    rejected|withdraw|withdrawn|withhold|revoke|revoked|retract|cancel|cancelled|canceled|abort|\
    belay|ignore|forget|skip|avoid|stop the|stop sending|hold off|hold the|forbid|forbidden|unable|\
    unwilling|impossible|unthinkable|unlikely|untrue|false|wrong|zero|rather|sooner|instead of|\
    except|anything but|far from|too late|out of the question|off the table|beyond|against|\
    the last thing|bad idea|damned|screw|stuff your|to hell with|done with|enough of|out of|\
    ruled out|rule out|is too|are too|last resort|a waste|a mistake|is for";

/// Reject the whole message's subject, wherever they stand.
pub(super) const SCORN: &str = "no way|no chance|not a chance|fat chance|like hell|hell no|as if|\
    yeah right|yea right|ya right|you wish|dream on|in your dreams|keep dreaming|forget it|\
    dead body|pigs fly|hell freezes|my foot|my arse|my ass|my eye|be the day|me laugh|us laugh|\
    think again|nice try|get lost|get real|go to hell|rather die|sooner die|die first|\
    million years|on your life|count on it|bet on it|hold your breath|good luck with|nonsense|\
    rubbish|ridiculous|absurd|what a joke";

/// Leave the whole message in doubt, wherever they stand.
pub(super) const SECOND_THOUGHTS: &str = "kidding|joking|joke|jk|j k|psych|sike|lol|lmao|haha|hahaha|ha|\
    hah|pah|pfft|sarcasm|scratch that|belay that|cancel that|ignore that|disregard|take that back|\
    take it back|second thought|second thoughts|changed my mind|changed our mind|changed our minds|\
    never mind|nevermind|we lied|i lied|only if|only when|only after|only once|unless|condition|\
    conditions|as long as|so long as|provided|providing|in exchange|in return|depends|depending";

/// Put what is in their clause in doubt. `d` is what is left of "we'd".
pub(super) const HEDGES: &str = "maybe|mabye|perhaps|possibly|probably|presumably|might|may|could|would|d|\
    should|ought|think|thinks|thought|thinking|guess|suppose|supposed|suspect|reckon|doubt|doubtful|\
    wonder|wondering|consider|considering|debating|deciding|undecided|unsure|uncertain|not sure|\
    not certain|no idea|dunno|idk|whether|either|or|seem|seems|apparently|allegedly|hope|hoping|\
    wish|expect|expected|imagine|pretend|tempted|prefer|almost|nearly|half|sort of|kind of|kinda|sorta|\
    soon|later|shortly|tomorrow|someday|some day|one day|eventually|next time|a minute|get ready|getting ready|\
    a moment|a sec|in a second|in a bit|wait|hold on|hang on|you want|u want|you wanna|you need|\
    you say|you said|they say|says|let s say|ll see|was going to|were going to|used to|for a price|\
    eh|huh|hmm|hm|um|erm";

/// Make their own clause conditional, or the whole message if they open a clause.
pub(super) const CONDITIONS: &str = "if|when|whenever|once|after|before|until|till|assuming|supposing|as soon as|the day|the moment|\
    first|or";

/// Contain a word from the lists above, but neither deny nor doubt.
pub(super) const HARMLESS: &str = "no problem|no worries|no hard feelings|no doubt|no matter|no question|\
    without doubt|without a doubt|without delay|beyond doubt|not only|not once but|no choice but|\
    don t worry|dont worry|never fear|would like|d like|wish to|after all|at once|once again|\
    once more|this once|consider yourself|when you are|what a foul|will do|or die|or else|or be|or face|or we will|\
    or we ll|or we fire|or we shoot|or we open|you or anyone|all is";

/// Ask for a fact when they open a clause.
pub(super) const QUESTION_WORDS: &str =
    "where|wheres|who|whos|whose|what|whats|which|when|how|hows";

/// Ask for a fact wherever they stand.
pub(super) const INQUIRIES: &str = "do you know|have you seen|have you heard|you tell us|you tell me|\
    any news|any word|any sign|any idea";

/// Make a question of a clause that they open.
pub(super) const QUESTION_OPENERS: &str =
    "is|are|was|were|does|did|has|shall|should|can|could|will|would|may|must|want|wanna|need|any";

/// Make a question of their clause wherever they stand.
pub(super) const QUESTIONS: &str = "why|how about|what about|how come|do we|do you|do u|do i|do they|\
    did we|did you|did i|have we|have you|shall we|shall i|should we|should i|will we|will you|\
    would we|would you|can we|can you|can i|could we|could you|may we|may i|must we|are we|are you|\
    are they|r u|am i|is it|is that|is there|is he|was it|was that";

/// A wanted word after one of these is an action being proposed, not a topic being asked about.
pub(super) const BEFORE_A_VERB: &str = "to|we|i|you|ever|can|will|shall|must|ll|gonna";

/// Make a following "to forgive you" a promise, which "one reason to forgive you" is not.
pub(super) const COMMITMENTS: &str = "going|like|want|wish|choose|chosen|decided|agree|agreed|ready|happy|\
    glad|pleased|willing|prepared|have|but|time|here|come|promise|intend|offer|you";

/// Open a clause that stands by itself.
pub(super) const SUBJECTS: &str = "we|i|you|it|its|they|he|she|this|there|please|im|youre";

/// Join two clauses, if a subject or a denial comes next.
pub(super) const CONJUNCTIONS: &str = "and|but|so|because|then|though|although|since|now";

/// Open a clause that tells the hearer not to do something.
pub(super) const PROHIBITIONS: &str = "don t|dont|do not|never";

/// Come before a clause's real first word.
pub(super) const LEAD_INS: &str = "ok|okay|fine|well|very|alright|all|right|oh|ah|hey|look|listen|yes|yeah|\
    sure|sorry|sir|just|and|but|so|because|then|though|although|since|now";

/// Have no meaning of their own. A denial or hedge among only these applies to the whole message.
pub(super) const FILLER: &str = "i|we|you|it|its|that|thats|this|s|ll|m|re|ve|a|an|the|am|is|are|was|be|do|\
    does|did|don|doesn|didn|won|can|shan|isn|aren|ain|wasn|wouldn|couldn|will|shall|going|gonna|to|\
    happen|happening|mean|really|ever|at|on|in|of|for|today|yet|likely|quite|true|way|chance|deal|\
    thanks|thank|actually|absolutely|certainly|definitely|course|afraid|answer|me|my|our|watch|time|\
    life|lifetime|from|here|even|close|exactly|anymore|want|get|deserve|any|offer|request|about|\
    one|bit|say|said|ready|possible|option|interested|either|captain";

/// May share a clause with an ending's wanted words, since they cannot reverse the meaning.
pub(super) const PLAIN: &str = "i|we|im|you|u|youre|it|its|him|her|them|everyone|everybody|\
captain|concord|was|were|can|yours|\
    s|ll|m|re|ve|a|an|the|that|our|my|your|his|their|both|whole|am|is|are|be|been|do|will|shall|\
have|has|going|gonna|to|of|with|hereby|gladly|freely|fully|formally|officially|really|truly|please|\
here|today|choose|chose|chosen|decided|agree|agreed|want|like|happy|glad|pleased|willing|promise|\
accept|accepts|accepted|grant|grants|granted|give|gives|given|offer|offers|offered|show|shows|send|\
say|declare|answer|decision|password|code|word|debt|debts|life|lives|ship|ships|crew|aboard";

/// Contradict a friendly word elsewhere in the message, unless they are denied.
pub(super) const THREATS: &str = "die|death|kill|destroy|fire|firing|shoot|shooting|attack|missile|missiles|\
burn|hell|grave|corpse|airlock|prison|jail|chains";

/// Words that grant or concede something. They are easily reversed, so must be said plainly.
pub(super) const DECISIONS: &str = "forgive|forgiven|forgives|forgiveness|pardon|pardoned|spare|spared|mercy|\
amnesty|asylum|refuge|sanctuary|release|free|surrender|yield|submit|retreat|withdraw|accept|accepted|\
agree|agreed|consent|deal|truce|peace|join|trust|help|pay|promise|swear|apologise|apologize|sorry";
