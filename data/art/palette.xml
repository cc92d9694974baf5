<?xml version="1.0" encoding="UTF-8"?>
<!-- The colours of every sprite. Each material has a lit, a plain and a shaded ink; light comes from the top left. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Palette id="base">
    <Ink key="k" color="#120e1a"/><Ink key="x" color="#ffffff"/> <!-- outline, glint -->
    <Ink key="S" color="#dde6f0"/><Ink key="s" color="#9aa5b8"/><Ink key="1" color="#626a85"/> <!-- steel -->
    <Ink key="I" color="#868ca3"/><Ink key="i" color="#5d6278"/><Ink key="2" color="#3c3d54"/> <!-- iron -->
    <Ink key="Y" color="#ffe878"/><Ink key="y" color="#f0b52e"/><Ink key="3" color="#b0701f"/> <!-- gold -->
    <Ink key="R" color="#f7706a"/><Ink key="r" color="#d13a3f"/><Ink key="4" color="#86203a"/> <!-- red -->
    <Ink key="B" color="#c48a4c"/><Ink key="b" color="#94592f"/><Ink key="5" color="#5e3426"/> <!-- wood -->
    <Ink key="G" color="#8fd65c"/><Ink key="g" color="#4a9e45"/><Ink key="6" color="#27603f"/> <!-- green -->
    <Ink key="U" color="#72a8f5"/><Ink key="u" color="#3f6fd1"/><Ink key="7" color="#2b3f8c"/> <!-- blue -->
    <Ink key="P" color="#bf8af0"/><Ink key="p" color="#8a4fc2"/><Ink key="8" color="#53307f"/> <!-- purple -->
    <Ink key="W" color="#fbf6e6"/><Ink key="w" color="#ddd3bc"/><Ink key="9" color="#a3947f"/> <!-- bone -->
    <Ink key="O" color="#ffb04d"/><Ink key="o" color="#ee7428"/><Ink key="0" color="#ad4020"/> <!-- fire -->
    <Ink key="C" color="#c9f6ff"/><Ink key="c" color="#72cfe8"/><Ink key="+" color="#3f8fba"/> <!-- ice -->
    <Ink key="F" color="#fad0a5"/><Ink key="f" color="#e3a47a"/><Ink key="=" color="#ad6c55"/> <!-- skin -->
    <Ink key="M" color="#ffb0c8"/><Ink key="m" color="#e8709f"/><Ink key="%" color="#a3447a"/> <!-- pink -->
    <Ink key="T" color="#78e0bd"/><Ink key="t" color="#35a394"/><Ink key="~" color="#1f6468"/> <!-- teal -->
    <Ink key="N" color="#7d70a0"/><Ink key="n" color="#51466f"/><Ink key="^" color="#372e4f"/> <!-- night -->
    <Ink key="L" color="#d2e060"/><Ink key="l" color="#97a83a"/><Ink key=":" color="#5c6e2e"/> <!-- olive -->
  </Palette>
</Content>
