import { defineText } from "../host/locale.ts";

export const [useKitText, currentKitText] = defineText({
  en: {
    cancel: "Cancel",
    close: "Close",
    retry: "Try again",
    loading: "Loading…",
    crashed: (plugin: string) => `${plugin} could not draw this view.`,
    browse: "Browse…",
    chooseFolder: "Choose a folder",
    useFolder: "Use this folder",
    location: "Location",
    folders: "Folders",
    noFolders: "No folders here",
    showHidden: "Show hidden folders",
    truncated: "This list is cut short. Type the path of a folder that is missing.",
  },
  zh: {
    cancel: "取消",
    close: "关闭",
    retry: "重试",
    loading: "加载中…",
    crashed: (plugin) => `${plugin} 无法显示此视图。`,
    browse: "浏览…",
    chooseFolder: "选择文件夹",
    useFolder: "使用此文件夹",
    location: "位置",
    folders: "文件夹",
    noFolders: "这里没有子文件夹",
    showHidden: "显示隐藏的文件夹",
    truncated: "列表未显示完整。找不到的文件夹请直接输入路径。",
  },
});
