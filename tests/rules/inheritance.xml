<?xml version="1.0" encoding="UTF-8"?>
<!-- Extending, and values as people type them. -->
<Content>
  <Item id="t-child" name="Child" slot="weapon" extends="t-parent">
    <Attributes><Defense>7</Defense></Attributes>
  </Item>
  <Item id="t-parent" name="Parent" slot="weapon">
    <Attributes><Attack>3</Attack><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Waited"><Gold bonus="1"/></Skill>
      <Modifier attribute="Luck" bonus="+4"/>
    </Skills>
  </Item>
  <Scenario id="attributes-merge-entry-by-entry-and-skills-are-inherited">
    <Map>#@#</Map>
    <Hero items="t-child"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect attack="13" defense="7" luck="4" gold="1"/>
  </Scenario>

  <Item id="t-grandchild" name="Grandchild" slot="weapon" extends="t-child">
    <Attributes><Attack>0</Attack></Attributes>
    <Skills><Skill on="Waited"><Gold bonus="10"/></Skill></Skills>
  </Item>
  <Scenario id="given-skills-replace-the-parents-whole">
    <Map>#@#</Map>
    <Hero items="t-grandchild"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect attack="10" defense="7" luck="0" gold="10"/>
  </Scenario>

  <Item id="t-cousin" name="Cousin" slot="ring" extends="t-parent"/>
  <Scenario id="given-xml-attributes-win">
    <Map>#@#</Map>
    <Hero items="t-parent t-cousin"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect attack="16" gold="2"/>
  </Scenario>

  <Pickup id="t-gift" name="Gift"><Heal bonus="5"/><Gold bonus="3"/></Pickup>
  <Pickup id="t-other-gift" extends="t-gift"><Gold bonus="7"/></Pickup>
  <Pickup id="t-same-gift" extends="t-gift"/>
  <Scenario id="a-list-of-effects-is-one-kind">
    <Map>#@ab#</Map>
    <Hero health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-other-gift"/>
    <Place at="b" pickup="t-same-gift"/>
    <Do>east</Do>
    <Expect health="50" gold="7"/>
    <Do>east</Do>
    <Expect health="55" gold="10"/>
  </Scenario>

  <ITEM ID="T-Loose" name="Loose" SLOT=" Weapon ">
    <skills>
      <skill ON="waited,MOVED" chance="100 %"><gold bonus=" +5 "/></skill>
      <modifier attribute="attack" bonus="12,5%"/>
      <modifier attribute="ATTACK" bonus="+12.5 %"/>
    </skills>
  </ITEM>
  <Scenario id="case-spaces-and-decimal-commas-mean-nothing">
    <Map>#@.#</Map>
    <Hero items="t-loose"><Attributes><Attack>80</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Do>east</Do>
    <Expect gold="10" attack="100"/>
  </Scenario>
</Content>
