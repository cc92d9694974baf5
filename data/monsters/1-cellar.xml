<?xml version="1.0" encoding="UTF-8"?>
<!-- The Cellar (floors 1-5): vermin and goblin squatters, who dislike each other. It teaches stepping aside. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="rat" name="Rat" glyph="r" color="#d7af87" notice="5" follows="piping" tags="beastly verminous">
    <Lore>Was here first, and has the paperwork somewhere.</Lore>
    <Attributes><Attack>4</Attack><Vitality>7</Vitality></Attributes>
  </Monster>

  <Monster id="bat" name="Bat" glyph="b" color="#af87d7" notice="7" flies="true" tags="beastly winged">
    <Lore>Navigates by screaming, as many of us do.</Lore>
    <Attributes><Attack>3</Attack><Vitality>5</Vitality><Speed>10</Speed></Attributes>
  </Monster>

  <Monster id="cellar-spider" name="Cellar Spider" glyph="s" color="#bcbcbc" notice="3" tags="beastly">
    <Lore>Has been meaning to have you for dinner.</Lore>
    <Attributes><Attack>6</Attack><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Spin" cooldown="7">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="burst" range="4" radius="0" windup="1"/>
        <Afflict status="rooted"/>
        <Afflict status="weakened"/>
      </Skill>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="drunk-goblin" name="Drunk Goblin" glyph="g" color="#87d75f"
           mind="lottery" notice="1" follows="hospitable" hates="verminous" tags="drunken">
    <Lore>Sees two of you, and dislikes both.</Lore>
    <Attributes><Attack>7</Attack><Defense>1</Defense><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Haymaker" cooldown="4">
        <Aim shape="burst" range="1" radius="0" windup="1"/>
        <Damage bonus="120% of Attack"/>
        <Push distance="1"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="pickled-slime" name="Pickled Slime" glyph="j" color="#afd700" notice="4" tags="slimy">
    <Lore>Best before a date that nobody now living recalls.</Lore>
    <Attributes><Attack>8</Attack><Vitality>22</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Died"><Afflict status="poisoned" turns="3" target="adjacent"/></Skill>
      <Resist element="poison" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="bottle-imp" name="Bottle Imp" glyph="i" color="#ff875f"
           mind="top" notice="6" flies="true" tags="fiendish winged">
    <Lore>Has been bottling it up for years.</Lore>
    <Attributes><Attack>8</Attack><Defense>1</Defense><Vitality>11</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Uncork" cooldown="5">
        <Aim shape="row" range="4" windup="1"/>
        <Damage bonus="100% of Attack" element="fire"/>
      </Skill>
      <Resist element="fire" share="50%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="goblin-slinger" name="Goblin Slinger" glyph="l" color="#5faf5f"
           habit="patrol" notice="6" keeps="3" hates="verminous" tags="drunken">
    <Lore>Throws the empties. Makes them, too.</Lore>
    <Attributes><Attack>6</Attack><Vitality>9</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Sling" cooldown="3">
        <Aim shape="bolt" range="5"/>
        <Damage bonus="40% of Attack"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="goblin-alewife" name="Goblin Alewife" glyph="a" color="#ffaf87"
           role="support" notice="4" hates="verminous" tags="hospitable">
    <Lore>Has never yet told anyone that they have had enough.</Lore>
    <Attributes><Attack>6</Attack><Defense>1</Defense><Vitality>16</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Another Round" cooldown="3" per-floor="3">
        <Aim shape="pick" range="5"/>
        <Heal bonus="50% of Vitality" target="other"/>
      </Skill>
      <Skill on="AllyDied"><Afflict status="enraged" stacks="3" target="allies"/></Skill>
    </Skills>
  </Monster>

  <Monster id="rat-piper" name="Rat Piper" glyph="p" color="#d7d75f" notice="6" keeps="3" tags="piping verminous">
    <Lore>Knows one tune, and has found its audience.</Lore>
    <Attributes><Attack>7</Attack><Vitality>17</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Pipe Up" cooldown="5" per-floor="2">
        <Aim shape="self"/>
        <Summon monster="rat" most="2"/>
      </Skill>
      <Skill on="Summoned"><Afflict status="hasted" turns="3"/></Skill>
      <Skill on="Used" name="Wrong Note" cooldown="3">
        <Aim shape="pick" range="5"/>
        <Damage bonus="25% of Attack"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="pantry-raccoon" name="Pantry Raccoon" glyph="n" color="#a8a8a8"
           habit="patrol" notice="6" flees="50%" loots="true" tags="beastly thieving">
    <Lore>Came dressed for the job.</Lore>
    <Attributes><Attack>6</Attack><Defense>1</Defense><Vitality>14</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Speed" bonus="-12"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>

  <Monster id="tapster-ogre" name="Tapster Ogre" glyph="O" color="#d78787" notice="0" tags="drunken huge">
    <Lore>Called time in the spring, and lay down for a minute.</Lore>
    <Attributes><Attack>16</Attack><Defense>2</Defense><Vitality>38</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Last Orders" cooldown="4">
        <Aim shape="burst" range="0" radius="1" windup="1"/>
        <Damage bonus="130% of Attack"/>
        <Push distance="2"/>
      </Skill>
      <Skill on="Woke"><Alarm/></Skill>
    </Skills>
  </Monster>

  <Monster id="cellar-cat" name="Cellar Cat" glyph="f" color="#ffd7af" ally="true" notice="4" tags="beastly">
    <Lore>Is not helping you. Is going the same way.</Lore>
    <Attributes><Attack>4</Attack><Defense>2</Defense><Vitality>15</Vitality><Speed>4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Pounce" cooldown="5">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="pick" range="3"/>
        <Leap/>
        <Strike/>
      </Skill>
      <Skill on="Dying" uses="1"><Cancel/><Heal bonus="50% of Vitality"/><Blink/></Skill>
    </Skills>
  </Monster>

  <Monster id="powder-keg" name="Powder Keg" glyph="k" color="#d7875f" mind="still" notice="0" tags="explosive">
    <Lore>Stored next to the brandy, for convenience.</Lore>
    <Attributes><Vitality>30</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Become monster="lit-keg"/></Skill>
    </Skills>
  </Monster>

  <!-- Never placed: what a keg becomes. -->
  <Monster id="lit-keg" name="Lit Keg" glyph="K" color="#ff5f00"
           hates="beastly drunken hospitable piping slimy" tags="explosive fiery">
    <Lore>Has a short temper and a shorter fuse.</Lore>
    <Attributes><Attack>12</Attack><Vitality>30</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Blow Up">
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="130% of Attack" element="fire"/>
      </Skill>
      <Skill on="AbilityUsed"><Damage bonus="100% of Vitality" target="self"/></Skill>
    </Skills>
  </Monster>

  <!-- The boss, on floor 5. Kill his subjects to stagger him; once deposed, he charges. -->
  <Monster id="rat-king" name="Rat King" glyph="R" color="#ffd75f"
           notice="5" resolve="4" tags="beastly verminous piping royal mighty">
    <Lore>Eleven rats, one crown, and a waiting list.</Lore>
    <Attributes><Attack>15</Attack><Defense>2</Defense><Vitality>98</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Levy" cooldown="5" per-floor="3">
        <Aim shape="self"/>
        <Summon monster="rat" most="2"/>
      </Skill>
      <Skill on="AllyDied"><Afflict status="stunned" target="self"/><Afflict status="marked" target="self"/></Skill>
      <Skill on="Hurt"><If><HealthBelow share="50%"/></If><Become monster="deposed-rat-king"/></Skill>
    </Skills>
  </Monster>

  <Monster id="deposed-rat-king" name="Deposed Rat King" glyph="R" color="#ff875f"
           resolve="4" tags="beastly verminous piping mighty">
    <Lore>Eleven rats, no crown, and at last a common purpose.</Lore>
    <Attributes><Attack>15</Attack><Vitality>98</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Stampede" cooldown="3">
        <Aim shape="row" range="6" windup="1"/>
        <Damage bonus="170% of Attack"/>
        <Push distance="2"/>
        <Leap/>
      </Skill>
    </Skills>
  </Monster>
</Content>
