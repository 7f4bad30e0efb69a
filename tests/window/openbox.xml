<?xml version="1.0" encoding="UTF-8"?>
<!-- No frames and no mouse bindings, so that every click and every key but these reaches the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>2</number><popupTime>0</popupTime></desktops>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-F10"><action name="ToggleFullscreen"/></keybind>
  </keyboard>
  <mouse/>
  <applications>
    <application class="*"><decor>no</decor><focus>yes</focus></application>
  </applications>
</openbox_config>
