<?xml version="1.0" encoding="UTF-8"?>
<!-- The Drowned Archive (floors 6-10): staff against pests. Much here soaks you, and shock hurts the soaked. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="bookworm" name="Bookworm" glyph="w" color="#ffafaf" notice="4" tags="beastly bookish">
    <Lore>Has digested all the great authors.</Lore>
    <Attributes><Attack>14</Attack><Defense>2</Defense><Vitality>30</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Attribute name="Defense" bonus="-50%" target="other"/></Skill>
      <Resist element="poison" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="ink-squid" name="Ink Squid" glyph="q" color="#8787ff" notice="5" tags="beastly slimy">
    <Lore>Publishes when threatened.</Lore>
    <Attributes><Attack>14</Attack><Defense>1</Defense><Vitality>30</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" per-floor="1"><Afflict status="weakened" target="adjacent"/><Blink distance="3"/></Skill>
      <Skill on="Used" name="Blot" cooldown="4">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="bolt" range="4"/>
        <Damage bonus="25% of Attack"/>
        <Afflict status="soaked"/>
      </Skill>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="drowned-scribe" name="Drowned Scribe" glyph="d" color="#87d7d7"
           notice="5" follows="devout" hates="bookish" tags="undead">
    <Lore>Will die as soon as he finishes this sentence.</Lore>
    <Attributes><Attack>19</Attack><Defense>2</Defense><Vitality>36</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Dying" uses="1"><Cancel/></Skill>
      <Resist element="fire" share="50%"/>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="paper-wasp" name="Paper Wasp" glyph="v" color="#ffff87"
           habit="patrol" notice="7" follows="teeming" flies="true" tags="beastly winged">
    <Lore>Folded from a letter of complaint.</Lore>
    <Attributes><Attack>11</Attack><Vitality>15</Vitality><Speed>10</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="poisoned" turns="2"/></Skill>
      <Resist element="fire" share="-100%"/>
    </Skills>
  </Monster>

  <Monster id="snapping-tome" name="Snapping Tome" glyph="t" color="#d7875f" notice="0" tags="enchanted">
    <Lore>Impossible to put down.</Lore>
    <Attributes><Attack>23</Attack><Defense>3</Defense><Vitality>34</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+40%"><If><HealthAtLeast share="60%"/></If></Modifier>
      <Skill on="Used" name="Fly Open" cooldown="4">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="burst" range="4" radius="0" windup="1"/>
        <Damage bonus="100% of Attack"/>
        <Leap/>
      </Skill>
      <Resist element="fire" share="-100%"/>
    </Skills>
  </Monster>

  <Monster id="index-crab" name="Index Crab" glyph="c" color="#ff8787" notice="3" tags="beastly armoured">
    <Lore>See also: pincers.</Lore>
    <Attributes><Attack>15</Attack><Defense>8</Defense><Vitality>25</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Pincer" cooldown="4">
        <Aim shape="burst" range="1" radius="0" windup="1"/>
        <Damage bonus="130% of Attack"/>
        <Afflict status="rooted"/>
      </Skill>
      <Skill on="AbilityUsed"><Afflict status="overreached" target="self"/></Skill>
    </Skills>
  </Monster>

  <Monster id="silt-priest" name="Silt Priest" glyph="s" color="#afaf5f"
           role="support" notice="5" tags="undead devout">
    <Lore>Preaches total immersion.</Lore>
    <Attributes><Attack>15</Attack><Defense>2</Defense><Vitality>31</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Anoint" cooldown="3" per-floor="3">
        <Aim shape="pick" range="5"/>
        <Heal bonus="45% of Vitality" target="other"/>
      </Skill>
      <Skill on="Used" name="Wave" cooldown="5">
        <Aim shape="row" range="5" windup="1"/>
        <Damage bonus="100% of Attack"/>
        <Afflict status="soaked"/>
        <Push distance="2"/>
      </Skill>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="reference-eel" name="Reference Eel" glyph="e" color="#5fd7af"
           mind="top" notice="5" keeps="2" tags="beastly slimy">
    <Lore>Keeps up with current affairs.</Lore>
    <Attributes><Attack>14</Attack><Defense>1</Defense><Vitality>23</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Cross-Reference" cooldown="3">
        <Aim shape="chain" range="4" radius="3" hits="3"/>
        <Damage bonus="35% of Attack" element="shock"/>
      </Skill>
      <Resist element="shock" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="erratum" name="Erratum" glyph="x" color="#ff5f5f"
           mind="any" habit="patrol" notice="6" flies="true" tags="enchanted winged">
    <Lore>For "friend", read "fiend" throughout.</Lore>
    <Attributes><Attack>17</Attack><Vitality>24</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Transpose" cooldown="4">
        <Aim shape="pick" range="5"/>
        <Swap/>
        <Damage bonus="20% of Attack"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="shushing-ghost" name="Shushing Ghost" glyph="G" color="#d7d7ff"
           habit="patrol" notice="6" flies="true" tags="undead">
    <Lore>By some way the loudest thing in the building.</Lore>
    <Attributes><Attack>17</Attack><Vitality>31</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Woke"><Alarm/></Skill>
      <Skill on="Used" name="Shush" cooldown="7"><Aim shape="sight"/><Afflict status="weakened"/></Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="wasp-nest" name="Wasp Nest" glyph="N" color="#d7d7af" notice="4" tags="teeming" fixed="true">
    <Lore>The complaints department.</Lore>
    <Attributes><Attack>7</Attack><Defense>2</Defense><Vitality>34</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Circulate" cooldown="5" per-floor="3">
        <Aim shape="self"/>
        <Summon monster="paper-wasp" most="2"/>
      </Skill>
      <Resist element="fire" share="-100%"/>
    </Skills>
  </Monster>

  <Monster id="overdue-borrower" name="Overdue Borrower" glyph="o" color="#d7afd7"
           mind="lottery" habit="patrol" notice="6" flees="50%" loots="true" tags="thieving">
    <Lore>Has very nearly finished with it.</Lore>
    <Attributes><Attack>16</Attack><Defense>2</Defense><Vitality>29</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Speed" bonus="-12"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>

  <Monster id="lost-scholar" name="Lost Scholar" glyph="h" color="#ffffff"
           ally="true" notice="4" keeps="2" tags="learned">
    <Lore>Popped in to check a date, some time during it.</Lore>
    <Attributes><Attack>13</Attack><Defense>2</Defense><Vitality>33</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Cutting Remark" cooldown="2">
        <Aim shape="pick" range="5"/>
        <Damage bonus="40% of Attack"/>
        <Afflict status="marked"/>
      </Skill>
    </Skills>
  </Monster>

  <!-- The boss, on floor 10. Hold your blows while Shushed; later, get clear of the shout. -->
  <Monster id="head-librarian" name="Head Librarian" glyph="L" color="#5fd7ff"
           notice="6" resolve="4" tags="undead mighty">
    <Lore>Insists on silence, and has a permanent way of getting it.</Lore>
    <Attributes><Attack>22</Attack><Defense>3</Defense><Vitality>128</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Silence" cooldown="6">
        <Aim shape="sight"/>
        <Afflict status="shushed"/>
        <Damage bonus="15% of Attack"/>
      </Skill>
      <Skill on="Used" name="Trolley" cooldown="4">
        <Aim shape="row" range="7" windup="1"/>
        <Damage bonus="140% of Attack"/>
        <Push distance="3"/>
      </Skill>
      <Skill on="Hurt"><If><HealthBelow share="50%"/></If><Become monster="shouting-librarian"/></Skill>
    </Skills>
  </Monster>

  <Monster id="shouting-librarian" name="Shouting Librarian" glyph="L" color="#ff87af"
           resolve="4" tags="undead mighty">
    <Lore>Four hundred years of things left unsaid.</Lore>
    <Attributes><Attack>27</Attack><Vitality>128</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Outburst" cooldown="5">
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="150% of Attack"/>
        <Push distance="2"/>
      </Skill>
      <Skill on="Used" name="Recall" cooldown="4">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="pick" range="7"/>
        <Pull/>
        <Damage bonus="15% of Attack"/>
      </Skill>
    </Skills>
  </Monster>
</Content>
