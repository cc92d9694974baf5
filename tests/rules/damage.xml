<?xml version="1.0" encoding="UTF-8"?>
<!-- Elements, and damage that is changed before it lands. -->
<Content>
  <Element id="x-fire" name="flame"/>
  <Item id="x-torch" name="Torch" slot="ring">
    <Skills>
      <Skill on="Used"><Aim shape="pick"/><Damage bonus="9" element="x-fire"/><Afflict status="x-alight"/></Skill>
    </Skills>
  </Item>
  <Status id="x-alight" name="Alight" element="x-fire"/>
  <Monster id="x-damp" name="Damp" mind="still">
    <Attributes><Vitality>100</Vitality></Attributes>
    <Skills><Resist element="x-fire" share="50%"/></Skills>
  </Monster>
  <Scenario id="a-resistance-rounds-down">
    <Map>#@a#</Map>
    <Hero items="x-torch"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-damp"/>
    <Do at="a">use</Do>
    <Expect who="a" health="96" status="x-alight" stacks="1"/>
  </Scenario>

  <Monster id="x-dry" name="Dry" mind="still">
    <Attributes><Vitality>100</Vitality></Attributes>
    <Skills><Resist element="x-fire" share="-50%"/></Skills>
  </Monster>
  <Scenario id="a-weakness-adds-damage">
    <Map>#@a#</Map>
    <Hero items="x-torch"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-dry"/>
    <Do at="a">use</Do>
    <Expect who="a" health="87" status="x-alight" stacks="1"/>
  </Scenario>

  <Monster id="x-fireproof" name="Fireproof" mind="still">
    <Attributes><Vitality>100</Vitality></Attributes>
    <Skills><Resist element="x-fire" share="100%"/></Skills>
  </Monster>
  <Scenario id="immunity-keeps-off-statuses-too">
    <Map>#@a#</Map>
    <Hero items="x-torch"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-fireproof"/>
    <Do at="a">use</Do>
    <Expect who="a" health="100" status="x-alight" stacks="0"/>
  </Scenario>

  <Item id="x-bellows" name="Bellows" slot="head">
    <Skills><Skill on="DealingDamage"><If><ElementIs element="x-fire"/></If><Adjust bonus="+3"/></Skill></Skills>
  </Item>
  <Scenario id="dealing-damage-comes-before-resistance">
    <Map>#@a#</Map>
    <Hero items="x-torch x-bellows"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-damp"/>
    <Do at="a">use</Do>
    <Expect who="a" health="94"/>
    <Do>east</Do>
    <Expect who="a" health="84"/>
  </Scenario>

  <Item id="x-padding" name="Padding" slot="ring">
    <Skills><Skill on="TakingDamage"><If><AmountAtLeast amount="10"/></If><Adjust bonus="-50%"/></Skill></Skills>
  </Item>
  <Scenario id="taking-damage-can-be-lowered">
    <Map>#b@a#</Map>
    <Hero items="x-padding"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Place at="b" monster="x-champion"/>
    <Do>wait</Do>
    <Expect health="93"/>
  </Scenario>

  <Item id="x-wall" name="Wall" slot="ring">
    <Skills>
      <Skill on="TakingDamage"><Adjust bonus="-99"/></Skill>
      <Skill on="Hurt"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="damage-stops-at-nothing-and-does-not-hurt">
    <Map>#@a#</Map>
    <Hero items="x-wall" health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect health="50" gold="0"/>
  </Scenario>

  <Item id="x-echo" name="Echo" slot="ring">
    <Skills>
      <Skill on="DealingDamage"><Repeat/></Skill>
      <Skill on="Hit"><Gold bonus="100%"/></Skill>
      <Skill on="Killed"><Gold bonus="100"/></Skill>
    </Skills>
  </Item>
  <Scenario id="repeated-damage-lands-again-only-on-the-living">
    <Map>#b@a#</Map>
    <Hero items="x-echo"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post" health="5"/>
    <Do>east</Do>
    <Expect who="a" health="80"/>
    <Expect gold="20"/>
    <Do>west</Do>
    <Expect gold="125"/>
  </Scenario>

  <Item id="x-riposte" name="Riposte" slot="ring">
    <Skills>
      <Skill on="Attacked"><Cancel/></Skill>
      <Skill on="Evaded"><Strike/></Skill>
    </Skills>
  </Item>
  <Scenario id="evading-can-strike-back">
    <Map>#@a#</Map>
    <Hero items="x-riposte"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect health="100"/>
    <Expect who="a" health="90"/>
  </Scenario>

  <Item id="x-stiletto" name="Stiletto" slot="ring">
    <Skills>
      <Skill on="Hit"><If><OtherUnaware/></If><Gold bonus="1"/></Skill>
      <Skill on="Attacking"><If><OtherUnaware/></If><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-sneak-attack-lasts-the-whole-blow">
    <Map>#@a#</Map>
    <Hero items="x-stiletto"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-idler" unaware="true"/>
    <Do>east</Do>
    <Expect gold="11"/>
    <Do>east</Do>
    <Expect gold="11"/>
  </Scenario>

  <Monster id="x-ghoul" name="Ghoul" mind="still" tags="x-dead">
    <Attributes><Vitality>100</Vitality></Attributes>
  </Monster>
  <Item id="x-bane" name="Bane" slot="ring">
    <Skills><Skill on="Hit"><If><OtherIs tag="x-dead"/></If><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="other-is-reads-tags">
    <Map>#b@a#</Map>
    <Hero items="x-bane"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-ghoul"/>
    <Place at="b" monster="x-post"/>
    <Do>east</Do>
    <Do>west</Do>
    <Expect who="a" health="85"/>
    <Expect who="b" health="90"/>
  </Scenario>

  <Item id="x-cleaver" name="Cleaver" slot="ring">
    <Skills><Skill on="Hit"><Damage bonus="3" target="beside-other"/></Skill></Skills>
  </Item>
  <Scenario id="beside-other-spares-the-owner">
    <Map>#@abc#</Map>
    <Hero items="x-cleaver"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do>east</Do>
    <Expect health="100"/>
    <Expect who="a" health="90"/>
    <Expect who="b" health="97"/>
    <Expect who="c" health="100"/>
  </Scenario>

  <Item id="x-stray" name="Stray" slot="ring">
    <Skills><Skill on="Waited"><Damage bonus="200" target="random"/></Skill></Skills>
  </Item>
  <Scenario id="random-strikes-one-enemy-in-sight">
    <Map>#a@b#c#</Map>
    <Hero items="x-stray"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do>wait</Do>
    <Expect monsters="2"/>
    <Do times="2">wait</Do>
    <Expect monsters="1"/>
    <Expect who="c" alive="true"/>
  </Scenario>
</Content>
