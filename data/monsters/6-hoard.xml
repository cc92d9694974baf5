<?xml version="1.0" encoding="UTF-8"?>
<!-- The Hoard (floors 26-30): the dragon's household, its valuables, and the competition. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="coin-swarm" name="Coin Swarm" glyph="c" color="#ffd700"
           habit="patrol" notice="6" flies="true" tags="enchanted winged">
    <Lore>Money talks. In these amounts it also bites.</Lore>
    <Attributes><Attack>44</Attack><Defense>4</Defense><Vitality>81</Vitality><Speed>10</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="12% of Attack"/></Skill>
      <Modifier attribute="Attack" bonus="-35%"><If><HealthBelow share="50%"/></If></Modifier>
      <Resist element="poison" share="100%"/>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="mimic" name="Mimic" glyph="m" color="#d78700" notice="1" tags="enchanted">
    <Lore>It is what is inside that counts, and it would like that to be you.</Lore>
    <Attributes><Attack>76</Attack><Defense>15</Defense><Vitality>140</Vitality></Attributes>
    <Skills>
      <Skill on="Woke"><Attribute name="Attack" bonus="+60%"/></Skill>
      <Skill on="Used" name="Tongue" cooldown="5">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="bolt" range="4" windup="1"/>
        <Pull/>
        <Strike/>
      </Skill>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="gilded-sentinel" name="Gilded Sentinel" glyph="S" color="#ffd787"
           habit="patrol" notice="3" tags="armoured mechanical">
    <Lore>Worth more than you, and aware of it.</Lore>
    <Attributes><Attack>70</Attack><Defense>30</Defense><Vitality>116</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Halberd" cooldown="4">
        <Aim shape="row" range="3" windup="1"/>
        <Damage bonus="120% of Attack"/>
        <Push distance="2"/>
      </Skill>
      <Skill on="AbilityUsed"><Afflict status="overreached" target="self"/></Skill>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="kobold-auditor" name="Kobold Auditor" glyph="k" color="#ff8787"
           mind="top" notice="7" tags="officious senior scaly">
    <Lore>Would like a word about everything you picked up.</Lore>
    <Attributes><Attack>57</Attack><Defense>10</Defense><Vitality>105</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Audit" cooldown="6">
        <Aim shape="pick" range="5"/>
        <Afflict status="marked"/>
        <Afflict status="weakened"/>
      </Skill>
      <Skill on="Died"><Afflict status="afraid" turns="2" target="allies"/></Skill>
    </Skills>
  </Monster>

  <Monster id="ruby-drake" name="Ruby Drake" glyph="d" color="#ff5f87"
           notice="5" flies="true" tags="beastly fiery winged scaly">
    <Lore>Stands to inherit, and is tired of standing.</Lore>
    <Attributes><Attack>63</Attack><Defense>15</Defense><Vitality>140</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Breath" cooldown="5">
        <Aim shape="row" range="5" windup="1"/>
        <Damage bonus="110% of Attack" element="fire"/>
        <Afflict status="burning"/>
      </Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="fallen-looter" name="Fallen Looter" glyph="p" color="#d7afd7"
           habit="patrol" notice="5" loots="true" tags="undead thieving">
    <Lore>Had a very promising build.</Lore>
    <Attributes><Attack>55</Attack><Defense>12</Defense><Vitality>127</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+35%"><If><HealthBelow share="50%"/></If></Modifier>
      <Modifier attribute="Defense" bonus="-100%"><If><HealthBelow share="50%"/></If></Modifier>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="kobold-bailiff" name="Kobold Bailiff" glyph="b" color="#ff875f"
           notice="6" follows="senior" tags="officious armoured scaly">
    <Lore>Is authorised to remove goods, and whatever is wearing them.</Lore>
    <Attributes><Attack>57</Attack><Defense>14</Defense><Vitality>99</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Distrain" cooldown="5">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="burst" range="4" radius="0" windup="1"/>
        <Damage bonus="80% of Attack"/>
        <Afflict status="rooted"/>
        <Leap/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="kobold-actuary" name="Kobold Actuary" glyph="a" color="#87d7af"
           role="support" notice="6" keeps="3" follows="senior" tags="officious scaly">
    <Lore>Has you down for Tuesday.</Lore>
    <Attributes><Attack>41</Attack><Defense>8</Defense><Vitality>84</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Pay Out" cooldown="3" per-floor="3">
        <Aim shape="pick" range="6"/>
        <Heal bonus="50% of Vitality" target="other"/>
      </Skill>
      <Skill on="Used" name="Insure" cooldown="5" per-floor="3">
        <Aim shape="pick" range="6"/>
        <Afflict status="shielded" stacks="18"/>
      </Skill>
      <Skill on="Used" name="Deduct" cooldown="3">
        <Aim shape="pick" range="5"/>
        <Damage bonus="25% of Attack"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="jewelled-eye" name="Jewelled Eye" glyph="e" color="#5fffd7" notice="8" tags="enchanted armoured" fixed="true">
    <Lore>Beauty is in it, along with a good deal of voltage.</Lore>
    <Attributes><Attack>59</Attack><Defense>18</Defense><Vitality>74</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Glare" cooldown="3">
        <Aim shape="row" range="9" windup="1"/>
        <Damage bonus="110% of Attack" element="shock"/>
      </Skill>
      <Resist element="shock" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="drake-egg" name="Drake Egg" glyph="O" color="#ffafaf" notice="4" tags="fiery">
    <Lore>The next generation of wealth, and already kicking.</Lore>
    <Attributes><Attack>22</Attack><Defense>10</Defense><Vitality>93</Vitality></Attributes>
    <Skills>
      <Skill on="TurnStarted" uses="1"><Afflict status="hatching" target="self"/></Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-100%"/>
    </Skills>
  </Monster>

  <Monster id="rival-adventurer" name="Rival Adventurer" glyph="v" color="#ffffff"
           mind="top" habit="patrol" notice="6" flees="25%" hates="scaly" loots="true" tags="thieving">
    <Lore>Is under the impression that you are the monster.</Lore>
    <Attributes><Attack>67</Attack><Defense>15</Defense><Vitality>136</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Quaff" per-floor="1">
        <If><HealthBelow share="50%"/></If>
        <Aim shape="self"/>
        <Heal bonus="40% of Vitality"/>
      </Skill>
      <Skill on="Used" name="Firebomb" per-floor="2" cooldown="6">
        <Aim shape="burst" range="5" radius="1" windup="2"/>
        <Damage bonus="110% of Attack" element="fire"/>
        <ChangeTerrain to="flames" target="other"/>
      </Skill>
      <Modifier attribute="Speed" bonus="-12"><If><HealthBelow share="25%"/></If></Modifier>
    </Skills>
  </Monster>

  <Monster id="lamp-djinn" name="Lamp Djinn" glyph="J" color="#87afff"
           mind="lottery" notice="6" flies="true" tags="fiendish enchanted">
    <Lore>Heard you wish for more gold.</Lore>
    <Attributes><Attack>59</Attack><Defense>8</Defense><Vitality>121</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Grant Riches" per-floor="1">
        <Aim shape="self"/>
        <Summon monster="coin-swarm" turns="10"/>
      </Skill>
      <Skill on="Used" name="Grant Travel" cooldown="5">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="pick" range="6"/>
        <Swap/>
        <Damage bonus="15% of Attack"/>
      </Skill>
      <Skill on="Used" name="Grant Power" cooldown="4">
        <Aim shape="chain" range="5" radius="3" hits="3"/>
        <Damage bonus="25% of Attack" element="shock"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="unransomed-princess" name="Unransomed Princess" glyph="P" color="#ffafff"
           ally="true" notice="4" tags="royal">
    <Lore>Gave up waiting in the third year, and took up the mace.</Lore>
    <Attributes><Attack>59</Attack><Defense>16</Defense><Vitality>140</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Royal Wave" cooldown="4">
        <Aim shape="pick" range="1"/>
        <Strike/>
        <Afflict status="stunned"/>
      </Skill>
      <Resist element="fire" share="50%"/>
    </Skills>
  </Monster>

  <!-- The boss, on floor 30. Step aside from the breath and back from the tail; later, run from its shadow. -->
  <Monster id="hoard-dragon" name="Hoard Dragon" glyph="D" color="#ffaf00"
           notice="6" resolve="5" tags="beastly fiery huge mighty scaly armoured">
    <Lore>Came down to fix a pipe, long ago, and picked up a few things.</Lore>
    <Attributes><Attack>77</Attack><Defense>22</Defense><Vitality>581</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Breath" cooldown="5">
        <Aim shape="row" range="9" windup="1"/>
        <Damage bonus="130% of Attack" element="fire"/>
        <ChangeTerrain to="flames" target="other"/>
      </Skill>
      <Skill on="Used" name="Tail" cooldown="7">
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="140% of Attack"/>
        <Push distance="3"/>
      </Skill>
      <Skill on="Hurt">
        <If><HealthBelow share="50%"/></If>
        <Summon monster="coin-swarm" turns="8"/>
        <Become monster="bankrupt-dragon"/>
      </Skill>
      <Resist element="fire" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="bankrupt-dragon" name="Bankrupt Dragon" glyph="D" color="#ff5f5f"
           flies="true" resolve="5" tags="beastly fiery huge mighty scaly winged">
    <Lore>Has nothing left to lie on, and nothing left to lose.</Lore>
    <Attributes><Attack>81</Attack><Defense>8</Defense><Vitality>581</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Crash" cooldown="6">
        <Aim shape="burst" range="8" radius="2" windup="3"/>
        <Damage bonus="170% of Attack"/>
        <Leap/>
      </Skill>
      <Skill on="Used" name="Liquidate" cooldown="4">
        <Aim shape="row" range="9" windup="1"/>
        <Damage bonus="130% of Attack" element="fire"/>
        <ChangeTerrain to="flames" target="other"/>
      </Skill>
      <Resist element="fire" share="100%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>
</Content>
