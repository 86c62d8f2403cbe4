package template

// Layout says where a workspace keeps what status reports. A path that the template lacks is "".
type Layout struct {
	// Documents are returned to the model, in this order.
	Documents []string
	// Methods are what an agent reads after AGENTS.md.
	Methods []string

	Brief     string
	Questions string
	Progress  string
	Plan      string
	Index     string
}

// Layout is empty for an unknown template.
func (c Choice) Layout() Layout {
	pick := c.Locale.Pick
	methods := []string{pick("methods/role-contract.md", "工作方法/角色设定.md"), pick("methods/document-standard.md", "工作方法/文档规范.md")}
	project := func(folder, brief string) Layout {
		questions := folder + pick("open-questions.md", "待确认问题.md")
		return Layout{Documents: []string{folder + brief, questions}, Methods: methods, Brief: folder + brief, Questions: questions, Index: folder + "index.md"}
	}
	switch c.ID {
	case IdeaToProject:
		layout := project(pick("workspace/", "工作空间/"), pick("project-brief.md", "项目简报.md"))
		layout.Documents = append(layout.Documents, pick("workspace/parked-ideas.md", "工作空间/搁置想法.md"))
		layout.Plan = pick("workspace/04-plan-and-decisions/delivery-plan.md", "工作空间/04-计划与决策/阶段划分与推进路径.md")
		return layout
	// RecoWork has retired these three, but their workspaces live on.
	case "project-engineering":
		return project(pick("workspace/", "工作空间/"), pick("project-brief.md", "项目简报.md"))
	case "general-ai-workflow":
		return project(pick("workspace/", "工作空间/"), pick("task-brief.md", "任务简报.md"))
	case "idea-engineering":
		return project(pick("idea-space/", "想法空间/"), pick("idea-brief.md", "想法简报.md"))
	case Learning:
		brief := pick("learning-workspace/learner-brief.md", "学习空间/学习简报.md")
		progress := pick("learning-workspace/learning-progress.md", "学习空间/学习进度.md")
		return Layout{
			Documents: []string{brief, pick("learning-workspace/course-roadmap.md", "学习空间/课程路线.md"), progress},
			Methods:   methods,
			Brief:     brief,
			Progress:  progress,
		}
	case WebDesign:
		standard := pick("web-design-standard.md", "网页设计规范.md")
		return Layout{Documents: []string{standard}, Methods: []string{standard}, Brief: standard}
	default:
		return Layout{}
	}
}
