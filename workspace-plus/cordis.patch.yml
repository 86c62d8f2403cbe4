- insert:
    - id: workspace-plus
      name: "@dsh-go/workspace-plus"
      config: {}
