<?xml version="1.0" encoding="UTF-8"?>
<!-- Bleeding: it hurts a foe each time that it moves or attacks, so cut, and then make it run. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="cheese-grater" name="Cheese Grater" slot="offhand" rarity="uncommon" floors="1-6" tags="jagged kitchen">
    <Lore>Has four sides, all of them bad.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Attacked" chance="40%"><Afflict status="bleeding"/></Skill>
    </Skills>
  </Item>

  <Item id="rusty-saw" name="Rusty Saw" slot="weapon" rarity="common" floors="4-11" tags="jagged blade">
    <Lore>Slow, but it makes a lasting impression.</Lore>
    <Attributes><Attack>4</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="60%"><Afflict status="bleeding"/></Skill>
    </Skills>
  </Item>

  <Item id="spurs" name="Spurs" slot="feet" rarity="common" floors="4-11" tags="jagged swift">
    <Lore>The horse left. The habit stayed.</Lore>
    <Attributes><Attack>1</Attack><Defense>1</Defense><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Moved">
        <If><AdjacentEnemies/></If>
        <Afflict status="bleeding" stacks="2" target="adjacent"/>
      </Skill>
      <Skill on="Hit"><If><Has status="bleeding" who="other"/></If><Attribute name="Speed" bonus="+8"/></Skill>
    </Skills>
  </Item>

  <Item id="matadors-cape" name="Matador's Cape" slot="cloak" rarity="rare" floors="9-16" tags="jagged swift">
    <Lore>Red, to save on laundry.</Lore>
    <Attributes><Defense>3</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Flourish" cooldown="6">
        <Aim shape="pick" range="1"/>
        <Swap/>
        <Afflict status="bleeding" stacks="3"/>
      </Skill>
      <Skill on="Attacked" chance="30%"><If><Has status="bleeding" who="other"/></If><Cancel/></Skill>
    </Skills>
  </Item>

  <Item id="salt-cellar" name="Salt Cellar" slot="charm" rarity="common" floors="14-23" tags="jagged kitchen">
    <Lore>For wounds. Season to taste.</Lore>
    <Attributes><Attack>3</Attack><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="40%"><Afflict status="bleeding" stacks="2"/></Skill>
      <Skill on="Inflicted" cooldown="1">
        <If><Has status="bleeding" who="other"/></If>
        <Damage bonus="2 per bleeding on other"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="piranha-bowl" name="Piranha Bowl" slot="head" rarity="uncommon" floors="18-29" tags="jagged blood">
    <Lore>They have been very good about your ears.</Lore>
    <Attributes><Attack>3</Attack><Defense>3</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="bleeding" stacks="1 per jagged"/></Skill>
      <Skill on="Killed">
        <If><Has status="bleeding" who="other"/></If>
        <Vampiric bonus="5"/>
        <Raise event="Bloodrush"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="bear-trap-collar" name="Bear Trap Collar" slot="amulet" rarity="uncommon" floors="18-29" tags="jagged binding">
    <Lore>Do not nod.</Lore>
    <Attributes><Defense>4</Defense><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" cooldown="4"><Afflict status="bleeding" stacks="5"/><Afflict status="rooted"/></Skill>
    </Skills>
  </Item>

  <Item id="headsmans-hood" name="Headsman's Hood" slot="cloak" rarity="uncommon" floors="24-30" tags="jagged grim">
    <Lore>Customers seldom complain, and never at length.</Lore>
    <Attributes><Attack>5</Attack><Defense>4</Defense></Attributes>
    <Skills>
      <Skill on="Hit" chance="30%">
        <Afflict status="bleeding" stacks="5"/>
        <Afflict status="afraid" turns="2"/>
      </Skill>
      <Skill on="DealingDamage">
        <If><HealthBelow share="35%" who="other"/><Has status="bleeding" who="other"/></If>
        <Repeat/>
      </Skill>
    </Skills>
  </Item>
</Content>
