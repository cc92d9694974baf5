<?xml version="1.0" encoding="UTF-8"?>
<!-- The Frozen Ossuary (floors 21-25): the dead, who get up again, and those who rob them. Cold slows you. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="rime-skeleton" name="Rime Skeleton" glyph="s" color="#eeeeee"
           notice="5" follows="grave" tags="undead frozen">
    <Lore>Chilled to the bone, there being nothing else.</Lore>
    <Attributes><Attack>49</Attack><Defense>9</Defense><Vitality>68</Vitality></Attributes>
    <Skills>
      <Skill on="Dying" uses="1">
        <If><Has status="reassembled" stacks="0"/></If>
        <Cancel/>
        <Afflict status="reassembling" target="self"/>
        <Become monster="bone-heap"/>
      </Skill>
      <Resist element="frost" share="100%"/>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="frost-wraith" name="Frost Wraith" glyph="W" color="#87d7ff"
           habit="patrol" notice="7" flies="true" tags="undead frozen">
    <Lore>A cold draught with a grievance.</Lore>
    <Attributes><Attack>43</Attack><Vitality>68</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="chilled"/></Skill>
      <Skill on="Attacked" every="3"><Cancel/><Swap/></Skill>
      <Resist element="frost" share="100%"/>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="crypt-ghoul" name="Crypt Ghoul" glyph="c" color="#afaf87" notice="5" tags="undead">
    <Lore>Regards the ossuary as a larder with inscriptions.</Lore>
    <Attributes><Attack>44</Attack><Defense>7</Defense><Vitality>85</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Lunge" cooldown="5">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="burst" range="4" radius="0" windup="1"/>
        <Damage bonus="90% of Attack"/>
        <Afflict status="bleeding" stacks="2"/>
        <Leap/>
      </Skill>
      <Skill on="AllyDied" per-floor="2"><Heal bonus="25% of Vitality"/></Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="bone-mammoth" name="Bone Mammoth" glyph="E" color="#ffffd7" notice="0" tags="undead huge">
    <Lore>Never forgets, though it has nothing to remember with.</Lore>
    <Attributes><Attack>79</Attack><Defense>11</Defense><Vitality>171</Vitality><Speed>-7</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Trample" cooldown="4">
        <Aim shape="row" range="7" windup="1"/>
        <Damage bonus="110% of Attack"/>
        <Push distance="3"/>
        <Leap/>
      </Skill>
      <Resist element="frost" share="50%"/>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="icicle-bat" name="Icicle Bat" glyph="b" color="#afffff"
           notice="8" flies="true" tags="beastly frozen winged">
    <Lore>Hangs about until the worst moment.</Lore>
    <Attributes><Attack>38</Attack><Vitality>43</Vitality><Speed>10</Speed></Attributes>
    <Skills>
      <Skill on="Died">
        <Damage bonus="25% of Attack" target="adjacent" element="frost"/>
        <ChangeTerrain to="ice" radius="1"/>
      </Skill>
      <Resist element="frost" share="100%"/>
      <Resist element="fire" share="-100%"/>
    </Skills>
  </Monster>

  <Monster id="barrow-knight" name="Barrow Knight" glyph="K" color="#87afd7"
           notice="3" follows="devout" tags="undead armoured">
    <Lore>Swore to serve until death, and missed the cue.</Lore>
    <Attributes><Attack>51</Attack><Defense>20</Defense><Vitality>85</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Great Sweep" cooldown="5">
        <Aim shape="burst" range="0" radius="1" windup="1"/>
        <Damage bonus="130% of Attack"/>
      </Skill>
      <Skill on="AbilityUsed"><Afflict status="overreached" target="self"/></Skill>
      <Resist element="shock" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="bone-archer" name="Bone Archer" glyph="a" color="#d7d7af" notice="7" keeps="3" tags="undead">
    <Lore>Is running low on ribs.</Lore>
    <Attributes><Attack>40</Attack><Defense>4</Defense><Vitality>56</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Spare Rib" cooldown="3">
        <Aim shape="bolt" range="6"/>
        <Damage bonus="25% of Attack"/>
      </Skill>
      <Skill on="Used" name="Hail" cooldown="7">
        <Aim shape="burst" range="7" radius="1" windup="2"/>
        <Damage bonus="110% of Attack" element="frost"/>
      </Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="grave-robber" name="Grave Robber" glyph="g" color="#d7af5f"
           habit="patrol" notice="5" flees="35%" hates="undead" loots="true" tags="thieving">
    <Lore>Prefers "early archaeologist".</Lore>
    <Attributes><Attack>47</Attack><Defense>8</Defense><Vitality>81</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Speed" bonus="-12"><If><HealthBelow share="35%"/></If></Modifier>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="sexton" name="Sexton" glyph="x" color="#af87d7" notice="6" keeps="3" tags="undead grave">
    <Lore>Files the dead, and can retrieve any of them on request.</Lore>
    <Attributes><Attack>37</Attack><Defense>6</Defense><Vitality>78</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Exhume" cooldown="6" per-floor="2">
        <Aim shape="self"/>
        <Summon monster="rime-skeleton" most="2"/>
      </Skill>
      <Skill on="Summoned"><Afflict status="reassembled"/><Afflict status="shielded" stacks="8"/></Skill>
      <Skill on="Used" name="Clod" cooldown="3"><Aim shape="bolt" range="5"/><Damage bonus="25% of Attack"/></Skill>
    </Skills>
  </Monster>

  <Monster id="hired-mourner" name="Hired Mourner" glyph="m" color="#d7d7ff"
           mind="lottery" habit="patrol" notice="6" flies="true" tags="undead">
    <Lore>Has started on you early, to beat the rush.</Lore>
    <Attributes><Attack>39</Attack><Defense>2</Defense><Vitality>65</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Woke"><Alarm/></Skill>
      <Skill on="Used" name="Wail" cooldown="6">
        <Aim shape="sight"/>
        <Damage bonus="15% of Attack"/>
        <Afflict status="weakened"/>
      </Skill>
      <Skill on="AllyDied"><Afflict status="hasted" turns="3" target="allies"/></Skill>
    </Skills>
  </Monster>

  <Monster id="chilblain-abbot" name="Chilblain Abbot" glyph="A" color="#5fafff"
           role="support" notice="5" tags="undead frozen devout">
    <Lore>Took a vow of no heating.</Lore>
    <Attributes><Attack>37</Attack><Defense>8</Defense><Vitality>81</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Cold Comfort" cooldown="3" per-floor="3">
        <Aim shape="pick" range="5"/>
        <Heal bonus="40% of Vitality" target="other"/>
      </Skill>
      <Skill on="Used" name="Penance" cooldown="5">
        <Aim shape="pick" range="5"/>
        <Damage bonus="15% of Attack" element="frost"/>
        <Afflict status="chilled" stacks="2"/>
      </Skill>
      <Resist element="frost" share="100%"/>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="funeral-bell" name="Funeral Bell" glyph="B" color="#d7af87" notice="4" tags="enchanted armoured" fixed="true">
    <Lore>Do not ask.</Lore>
    <Attributes><Attack>49</Attack><Defense>16</Defense><Vitality>68</Vitality></Attributes>
    <Skills>
      <Skill on="Woke"><Alarm/></Skill>
      <Skill on="Used" name="Toll" cooldown="5">
        <Aim shape="burst" range="0" radius="3" windup="3"/>
        <Damage bonus="120% of Attack"/>
        <Push distance="1"/>
      </Skill>
    </Skills>
  </Monster>

  <Monster id="rescue-hound" name="Rescue Hound" glyph="h" color="#ffaf87"
           role="support" ally="true" notice="5" tags="beastly">
    <Lore>Has dug out a great many people here, all too late.</Lore>
    <Attributes><Attack>38</Attack><Defense>10</Defense><Vitality>96</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Brandy" cooldown="5" per-floor="2">
        <If><HealthBelow share="60%" who="other"/></If>
        <Aim shape="pick" range="2"/>
        <Heal bonus="25% of Vitality" target="other"/>
        <Cure status="chilled" target="other"/>
      </Skill>
      <Resist element="frost" share="100%"/>
    </Skills>
  </Monster>

  <!-- Never placed: a fallen skeleton, and what the boss raises. -->
  <Monster id="bone-heap" name="Bone Heap" glyph="o" color="#bcbcbc" tags="undead frozen">
    <Lore>Some assembly required, and under way.</Lore>
    <Attributes><Attack>49</Attack><Vitality>68</Vitality></Attributes>
    <Skills>
      <Resist element="frost" share="100%"/>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="soul-icicle" name="Soul Icicle" glyph="I" color="#afffff" tags="frozen enchanted" fixed="true">
    <Lore>A little of the lich, put by for later.</Lore>
    <Attributes><Attack>26</Attack><Vitality>25</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Splinter" cooldown="3">
        <Aim shape="bolt" range="7"/>
        <Damage bonus="25% of Attack" element="frost"/>
      </Skill>
      <Resist element="frost" share="100%"/>
    </Skills>
  </Monster>

  <!-- The boss, on floor 25. Each icicle that breaks wounds it, and it has to be killed twice. -->
  <Monster id="winter-lich" name="Winter Lich" glyph="Z" color="#afd7ff"
           notice="7" resolve="4" tags="undead frozen royal mighty">
    <Lore>Keeps a second life on ice for occasions like this.</Lore>
    <Attributes><Attack>48</Attack><Defense>9</Defense><Vitality>225</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Put By" cooldown="5" per-floor="4">
        <Aim shape="self"/>
        <Summon monster="soul-icicle" most="2"/>
        <Afflict status="shielded" stacks="15" target="self"/>
      </Skill>
      <Skill on="AllyDied">
        <If><OtherIs tag="enchanted"/></If>
        <Cure status="shielded"/>
        <Damage bonus="15% of Vitality" target="self"/>
      </Skill>
      <Skill on="Dying" uses="1"><Cancel/><Heal bonus="100% of Vitality"/><Become monster="thawed-lich"/></Skill>
      <Resist element="frost" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="thawed-lich" name="Thawed Lich" glyph="Z" color="#87ffd7" resolve="4" tags="undead royal mighty">
    <Lore>Must not be refrozen.</Lore>
    <Attributes><Attack>50</Attack><Defense>6</Defense><Vitality>135</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Avalanche" cooldown="4">
        <Aim shape="row" range="8" windup="1"/>
        <Damage bonus="130% of Attack" element="frost"/>
        <Afflict status="chilled" stacks="2"/>
        <ChangeTerrain to="ice" target="other"/>
      </Skill>
      <Skill on="Used" name="Change of Air" cooldown="6">
        <Aim shape="pick" range="6"/>
        <Swap/>
        <Strike/>
      </Skill>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>
</Content>
