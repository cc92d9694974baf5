<?xml version="1.0" encoding="UTF-8"?>
<!-- The Fungal Grove (floors 11-15): fungi against ants. The ground turns poisonous, and most things burn. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="puffball" name="Puffball" glyph="p" color="#ffffd7" notice="2" tags="fungal">
    <Lore>Has one idea, and is bursting to share it.</Lore>
    <Attributes><Attack>17</Attack><Vitality>32</Vitality><Speed>-5</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Burst">
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="120% of Attack" element="poison"/>
      </Skill>
      <Skill on="AbilityUsed"><Damage bonus="100% of Vitality" target="self"/></Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="capped-brawler" name="Capped Brawler" glyph="m" color="#ff5f5f"
           notice="5" follows="nurturing" tags="fungal">
    <Lore>Not, whatever you have heard, a fun guy.</Lore>
    <Attributes><Attack>24</Attack><Defense>5</Defense><Vitality>51</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Afflict status="enraged" turns="2" target="self"/></Skill>
      <Resist element="poison" share="100%"/>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="thorn-creeper" name="Thorn Creeper" glyph="v" color="#5fd75f" notice="3" tags="leafy">
    <Lore>Gardeners describe it as vigorous.</Lore>
    <Attributes><Attack>20</Attack><Defense>5</Defense><Vitality>51</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Hurt"><If><AdjacentEnemies/></If><Thorns bonus="20%"/></Skill>
      <Skill on="Used" name="Entangle" cooldown="6">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="row" range="4" windup="1"/>
        <Damage bonus="60% of Attack"/>
        <Afflict status="rooted"/>
      </Skill>
      <Resist element="fire" share="-100%"/>
    </Skills>
  </Monster>

  <Monster id="giant-leech" name="Giant Leech" glyph="l" color="#d75f87" notice="5" tags="beastly slimy">
    <Lore>Struck off the medical register for enthusiasm.</Lore>
    <Attributes><Attack>26</Attack><Defense>1</Defense><Vitality>52</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" uses="4"><Vampiric bonus="100%"/></Skill>
      <Skill on="Hit" every="3"><Afflict status="bleeding"/></Skill>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="glow-moth" name="Glow Moth" glyph="f" color="#afffd7"
           mind="lottery" habit="patrol" notice="8" flies="true" tags="beastly winged">
    <Lore>Has finally found the light, and is insufferable.</Lore>
    <Attributes><Attack>20</Attack><Vitality>28</Vitality><Speed>8</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" every="3"><Cancel/></Skill>
      <Skill on="Used" name="Dazzle" cooldown="8"><Aim shape="sight"/><Afflict status="marked"/></Skill>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="moss-troll" name="Moss Troll" glyph="T" color="#87af5f" notice="1" tags="fungal huge">
    <Lore>Has not rolled in a very long time.</Lore>
    <Attributes><Attack>37</Attack><Defense>5</Defense><Vitality>88</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Hurt" uses="3">
        <If><HealthBelow share="50%"/><Has status="burning" stacks="0"/></If>
        <Heal bonus="9% of Vitality"/>
      </Skill>
      <Skill on="Used" name="Uproot" cooldown="5">
        <Aim shape="burst" range="4" radius="1" windup="2"/>
        <Damage bonus="110% of Attack"/>
        <ChangeTerrain to="tall-grass" target="other"/>
      </Skill>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="stinkhorn" name="Stinkhorn" glyph="i" color="#d7d787" notice="6" tags="fungal" fixed="true">
    <Lore>Needs no introduction, and gets few.</Lore>
    <Attributes><Attack>20</Attack><Defense>3</Defense><Vitality>41</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Lob" cooldown="4">
        <Aim shape="burst" range="6" radius="0" windup="1"/>
        <Damage bonus="80% of Attack" element="poison"/>
        <ChangeTerrain to="miasma" target="other"/>
      </Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="bog-toad" name="Bog Toad" glyph="t" color="#87d787" notice="5" tags="beastly slimy">
    <Lore>Has been kissed, and it made no difference to either party.</Lore>
    <Attributes><Attack>28</Attack><Defense>3</Defense><Vitality>57</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Tongue" cooldown="4">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="bolt" range="5" windup="1"/>
        <Pull/>
        <Strike/>
      </Skill>
      <Resist element="poison" share="50%"/>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Monster>

  <Monster id="leafcutter-ant" name="Leafcutter Ant" glyph="a" color="#d7875f"
           habit="patrol" notice="5" follows="drilling" hates="fungal" tags="beastly armoured">
    <Lore>Has been told that you are a leaf.</Lore>
    <Attributes><Attack>19</Attack><Defense>5</Defense><Vitality>27</Vitality><Speed>2</Speed></Attributes>
    <Skills>
      <Skill on="AllyDied"><Afflict status="enraged" stacks="2" target="self"/></Skill>
    </Skills>
  </Monster>

  <Monster id="ant-sergeant" name="Ant Sergeant" glyph="A" color="#ff875f"
           habit="patrol" notice="6" hates="fungal" loots="true" tags="beastly armoured drilling thieving">
    <Lore>Can carry fifty times its own weight in other people's things.</Lore>
    <Attributes><Attack>24</Attack><Defense>8</Defense><Vitality>48</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Quick March" cooldown="8">
        <Aim shape="self"/>
        <Afflict status="hasted" turns="3" target="allies"/>
      </Skill>
      <Skill on="Died"><Afflict status="afraid" target="allies"/></Skill>
    </Skills>
  </Monster>

  <Monster id="mould-nurse" name="Mould Nurse" glyph="n" color="#ffafd7"
           role="support" notice="5" keeps="2" tags="fungal nurturing">
    <Lore>Believes in keeping wounds warm and damp.</Lore>
    <Attributes><Attack>18</Attack><Defense>2</Defense><Vitality>46</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Poultice" cooldown="3" per-floor="3">
        <Aim shape="pick" range="5"/>
        <Heal bonus="45% of Vitality" target="other"/>
      </Skill>
      <Skill on="Used" name="Sow" cooldown="6" per-floor="2">
        <Aim shape="self"/>
        <Summon monster="sporeling" most="2"/>
      </Skill>
      <Skill on="Used" name="Injection" cooldown="3">
        <Aim shape="bolt" range="5"/>
        <Damage bonus="30% of Attack" element="poison"/>
      </Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="plump-grub" name="Plump Grub" glyph="u" color="#ffd7af" notice="5" keeps="4" tags="beastly">
    <Lore>Has big plans, and needs only a moment alone.</Lore>
    <Attributes><Attack>10</Attack><Vitality>28</Vitality><Speed>-8</Speed></Attributes>
    <Skills>
      <Skill on="TurnStarted" uses="1"><Afflict status="pupating" target="self"/></Skill>
    </Skills>
  </Monster>

  <Monster id="truffle-pig" name="Truffle Pig" glyph="q" color="#ffafaf" ally="true" notice="4" tags="beastly">
    <Lore>Sees the whole grove as a menu.</Lore>
    <Attributes><Attack>22</Attack><Defense>5</Defense><Vitality>62</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking"><If><OtherIs tag="fungal"/></If><Attribute name="Attack" bonus="+50%"/></Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <!-- Never placed: nurses and the boss grow them. -->
  <Monster id="sporeling" name="Sporeling" glyph="y" color="#d7ffaf" tags="fungal">
    <Lore>Takes after its mother, and after you.</Lore>
    <Attributes><Attack>13</Attack><Vitality>12</Vitality></Attributes>
    <Skills>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <!-- The boss, on floor 15. Her clouds take ground away while her brood hems you in; in bloom she drags you close. -->
  <Monster id="mother-morel" name="Mother Morel" grammar="proper" glyph="M" color="#d7afff"
           notice="5" resolve="4" tags="fungal huge mighty nurturing">
    <Lore>The whole grove is hers, and none of it ever writes.</Lore>
    <Attributes><Attack>27</Attack><Defense>4</Defense><Vitality>190</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Brood" cooldown="6" per-floor="3">
        <Aim shape="self"/>
        <Summon monster="sporeling" count="2" most="3"/>
        <Afflict status="shielded" stacks="8" target="self"/>
      </Skill>
      <Skill on="Used" name="Spore Cloud" cooldown="9">
        <Aim shape="burst" range="6" radius="1" windup="2"/>
        <Damage bonus="50% of Attack" element="poison"/>
        <ChangeTerrain to="miasma" target="other"/>
      </Skill>
      <Skill on="Hurt"><If><HealthBelow share="50%"/></If><Become monster="blooming-morel"/></Skill>
      <Resist element="poison" share="100%"/>
    </Skills>
  </Monster>

  <Monster id="blooming-morel" name="Blooming Morel" glyph="M" color="#ff87ff"
           resolve="4" tags="fungal huge mighty nurturing">
    <Lore>Only wants to hold you for a season or two.</Lore>
    <Attributes><Attack>29</Attack><Defense>4</Defense><Vitality>190</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Come to Mother" cooldown="4">
        <If><AdjacentEnemies count="0"/></If>
        <Aim shape="pick" range="7"/>
        <Pull/>
        <Afflict status="poisoned"/>
      </Skill>
      <Skill on="Used" name="Bloom" cooldown="6">
        <Aim shape="burst" range="0" radius="2" windup="2"/>
        <Damage bonus="130% of Attack" element="poison"/>
      </Skill>
      <Resist element="poison" share="100%"/>
      <Resist element="fire" share="-50%"/>
    </Skills>
  </Monster>
</Content>
