- insert:
    - id: dsh-rules
      name: "@dsh-go/dsh-rules"
      config: {}
