"""The Bot API methods that the sandbox speaks, by name."""

from sandbox.methods import answering, editing, identity, reacting, receiving, sending, widgets
from sandbox.methods.method import Method

METHODS_OF_10_1: dict[str, type[Method]] = {
    "getMe": identity.GetMe,
    "setMyCommands": identity.SetMyCommands,
    "deleteMyCommands": identity.DeleteMyCommands,
    "setMyDescription": identity.SetMyDescription,
    "setMyShortDescription": identity.SetMyShortDescription,
    "getChatAdministrators": identity.GetChatAdministrators,
    "getChatMember": identity.GetChatMember,
    "getUpdates": receiving.GetUpdates,
    "setWebhook": receiving.SetWebhook,
    "deleteWebhook": receiving.DeleteWebhook,
    "getWebhookInfo": receiving.GetWebhookInfo,
    "getFile": receiving.GetFile,
    "sendMessage": sending.SendMessage,
    "sendPhoto": sending.SendPhoto,
    "sendDocument": sending.SendDocument,
    "sendAnimation": sending.SendAnimation,
    "sendVoice": sending.SendVoice,
    "sendSticker": sending.SendSticker,
    "answerGuestQuery": answering.AnswerGuestQuery,
    "sendChatAction": sending.SendChatAction,
    "editMessageText": editing.EditMessageText,
    "editMessageCaption": editing.EditMessageCaption,
    "editMessageMedia": editing.EditMessageMedia,
    "editMessageReplyMarkup": editing.EditMessageReplyMarkup,
    "deleteMessage": editing.DeleteMessage,
    "setMessageReaction": reacting.SetMessageReaction,
    "answerCallbackQuery": answering.AnswerCallbackQuery,
    "answerInlineQuery": answering.AnswerInlineQuery,
}
METHODS: dict[str, type[Method]] = {
    **METHODS_OF_10_1,
    "editEphemeralMessageText": editing.EditEphemeralMessageText,
    "editEphemeralMessageCaption": editing.EditEphemeralMessageCaption,
    "editEphemeralMessageMedia": editing.EditEphemeralMessageMedia,
    "editEphemeralMessageReplyMarkup": editing.EditEphemeralMessageReplyMarkup,
    "deleteEphemeralMessage": editing.DeleteEphemeralMessage,
    "sendWidget": widgets.SendWidget,
    "editMessageWidgetData": widgets.EditMessageWidgetData,
    "answerWidgetQuery": widgets.AnswerWidgetQuery,
    "setMySettings": identity.SetMySettings,
}
