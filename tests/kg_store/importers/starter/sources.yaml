notices: 禁用公告
